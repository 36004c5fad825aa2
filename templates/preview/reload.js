// Reloads a page of `clubrank serve` when there is a newer build. The server holds its answer back
// for a while, unless there is one.
{
  const shown = document.currentScript?.dataset.version;
  const poll = async () => {
    const response = await fetch(`/.clubrank/version-after/${shown}`).catch(() => undefined);
    if (response?.ok && (await response.text()) !== shown) location.reload();
    else setTimeout(poll, response?.ok ? 0 : 3000);
  };
  poll();
}
