// Reloads a page of `clubrank serve` when there is a newer build.
{
  const shown = document.currentScript?.dataset.version;
  const look = async () => {
    const answer = await fetch("/.clubrank/version").catch(() => undefined);
    if (answer?.ok && (await answer.text()) !== shown) location.reload();
    else setTimeout(look, answer ? 400 : 3000);
  };
  look();
}
