"""Runs the backtest of a list, and prints which settings did best."""

from itertools import chain

import typer

from generator.analysis.backtesting import (
    Backtest,
    Method,
    is_clear_gain,
    methods_to_try,
    months_to_forecast,
)
from generator.analysis.ratings.forecasts import (
    COIN_TOSS,
    EARLIER_GAMES,
    MIN_FORECAST_GAMES,
    Forecast,
    calibration,
    games_in,
    log_loss,
)
from generator.analysis.ratings.systems import SYSTEMS
from generator.commands.messages import counted, print_table
from generator.commands.progress_bar import progress_bar
from generator.list_report import ListReport

Results = dict[Method, list[Forecast]]


def _choices(method: Method) -> dict[str, str]:
    """Returns the method's settings as club.toml writes them."""
    system = method.system
    values = {key: getattr(system, key) for key in system.choices} if system else {}
    values |= {"margin": method.margin} if method.margin else {}
    return {key: _as_toml(value) for key, value in values.items()}


def _as_toml(value: object) -> str:
    return f"[{', '.join(map(_as_toml, value))}]" if isinstance(value, tuple) else f"{value:g}"


def _name(method: Method) -> str:
    title = method.system.title if method.system else "Strength"
    choices = [f"{key.capitalize()} {value}" for key, value in _choices(method).items()]
    return ", ".join([title, *choices, *["published"] * method.published])


def print_backtest(rating_list: ListReport, month_count: int) -> None:
    """Forecasts the list's last months with each method, and prints how well each did."""
    contests, settings = rating_list.contests, rating_list.settings
    months = months_to_forecast(contests, month_count)
    games = sum(len(month.games) for month in months)
    typer.echo(f"List {rating_list.name}")
    if games < MIN_FORECAST_GAMES:
        typer.echo(
            f"There are too few games to tell: {games} can be forecast, and it takes "
            f"{MIN_FORECAST_GAMES}. A game counts if it is dated in the last "
            f"{counted(month_count, 'month')} of results, and its players are members "
            f"who had {EARLIER_GAMES} games before that month.\n"
        )
        return
    own = Method(rating_list.system, settings.published, settings.margin)
    methods = methods_to_try(contests, own, [settings.rating_system(name) for name in SYSTEMS])
    backtest = Backtest(contests, rating_list.rules, months)
    results: Results = {}
    with progress_bar(shown=True) as progress:
        progress.begin("Trying settings", len(methods))
        for method in methods:
            results[method] = list(chain(*backtest.forecasts(method)))
            progress.reach(len(results))
    first, last = months[0].first_day[:7], months[-1].first_day[:7]
    typer.echo(f"{games:,} games from {first} to {last}, each forecast from the months before.")
    typer.echo(f"A lower log loss is better; tossing a coin scores {COIN_TOSS:.3f}.\n")
    losses = {method: log_loss(forecasts) for method, forecasts in results.items()}
    ranked = sorted(losses, key=losses.__getitem__)
    rows = [[_name(m) + (" (in use)" if m == own else ""), f"{losses[m]:.4f}"] for m in ranked]
    print_table([["settings", "log loss"], *rows])
    best = next(method for method in ranked if method.system)
    for method in dict.fromkeys([own, best, ranked[0]]):
        _print_calibration(method, results[method])
    _print_margin_verdict([method for method in ranked if method.system], results)
    _print_advice(rating_list.name, own, best, results)


def _print_calibration(method: Method, forecasts: list[Forecast]) -> None:
    typer.echo(f"Calibration of {_name(method)}, over {counted(games_in(forecasts), 'game')}:")
    rows = [
        [f"{b.low:.0%} to {b.high:.0%}", f"{b.games:,.0f}", f"{b.expected:.1%}", f"{b.actual:.1%}"]
        for b in calibration(forecasts)
    ]
    print_table([["favourite was given", "games", "expected", "scored"], *rows])


def _print_margin_verdict(ranked: list[Method], results: Results) -> None:
    """Compares the best settings that count the margin with the best that don't."""
    counting = next((method for method in ranked if method.margin), None)
    if counting is None:
        return
    plain = next(method for method in ranked if not method.margin)
    verdict = "makes no clear difference"
    if is_clear_gain(results[counting], results[plain]):
        verdict = "helps"
    elif is_clear_gain(results[plain], results[counting]):
        verdict = "makes the forecasts worse"
    losses = f"{log_loss(results[counting]):.4f} with it, {log_loss(results[plain]):.4f} without"
    typer.echo(f"Counting the margin of a win {verdict}: at best {losses}.\n")


def _print_advice(list_name: str, own: Method, best: Method, results: Results) -> None:
    """Prints the best settings. Strength isn't one: every list has it, on its own page."""
    if best == own:
        typer.echo("Of the settings for a rating list, those in use did best.\n")
        return
    typer.echo("Of the settings for a rating list, these would have done best:\n")
    assert best.system
    typer.echo(f'  [lists.{list_name}]\n  system = "{best.system.name}"')
    for key, value in _choices(best).items():
        typer.echo(f"  {key} = {value}")
    dropped = "\n  # and no margin" if own.margin and not best.margin else ""
    typer.echo(f"  published = {str(best.published).lower()}{dropped}\n")
    if not is_clear_gain(results[best], results[own]):
        typer.echo("Their lead over the settings in use is small enough to be chance.\n")
