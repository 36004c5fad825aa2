import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PAIRS = [
    ("José Núñez", "Jürgen Weiß"),
    ("Søren Møller", "Łukasz Wałęsa"),
    ("Пётр Свидлер", "Οδυσσέας Ελύτης"),
    ("丁立人", "Seán O'Brien"),
    ("Joanna Leeson", "Ann Lee"),
    ("<b>Bold</b> Eve", "Anand Rao"),
]
GAMES = "date,event,white,black,result\n" + "".join(
    f"2024-03-{day:02},{'Zürich Open' if day < 4 else 'Rao Memorial'},{white},{black},1-0\n"
    for day, (white, black) in enumerate(PAIRS, 1)
)
# Equals play once with K = 20, so a winner has 1510 and a loser 1490.
SETTINGS = '[lists.main]\nstart = 1500\nk = 20\n[[results]]\nfiles = "games.csv"\n'


@pytest.fixture(scope="module")
def site(build_site):
    return build_site({"club.toml": SETTINGS, "games.csv": GAMES})


def search(page, text):
    page.get_by_role("button", name="Search").click()
    field = page.get_by_role("combobox")
    field.fill(text)
    return field


def names(page):
    return page.get_by_role("option").locator("> :first-child")


def test_slash_a_few_letters_and_enter_lead_to_a_player(page, address_of, site):
    root, requests = address_of(site), []
    page.on("request", lambda request: requests.append(request.url.removeprefix(root)))
    page.goto(root + "lists/main/index.html")
    assert not {"data/search.js", "static/js/search.js"} & set(requests)

    page.keyboard.press("/")
    expect(page.get_by_role("combobox")).to_be_focused()
    page.keyboard.type("nunez\n")
    expect(page.locator("h1")).to_have_text("José Núñez")
    assert requests.count("data/search.js") == 1


def test_a_name_is_found_however_it_is_typed(page, site):
    page.goto((site / "index.html").as_uri())
    field = search(page, "")
    for typed, name in {
        "NÚÑ": "José Núñez",
        "weiss": "Jürgen Weiß",
        "moller, soren": "Søren Møller",
        "juergen": "Jürgen Weiß",
        "walesa l.": "Łukasz Wałęsa",
        "петр": "Пётр Свидлер",
        "ΟΔΥΣ": "Οδυσσέας Ελύτης",
        "立人": "丁立人",
        "o’brien": "Seán O'Brien",
        "bold": "<b>Bold</b> Eve",
        "zurich 2024": "Zürich Open",
    }.items():
        field.fill(typed)
        expect(names(page)).to_have_text([name])
    field.fill("zurich 2023")
    expect(page.get_by_role("dialog").get_by_role("status")).to_have_text("Nothing by that name.")
    expect(field).to_have_attribute("aria-expanded", "false")


def test_whole_words_come_before_parts_and_show_their_rating(page, site):
    page.goto((site / "index.html").as_uri())
    search(page, "ann lee")
    expect(page.get_by_role("option")).to_have_text(["Ann Lee1490?", "Joanna Leeson1510?"])


def test_arrows_go_round_players_and_events(page, address_of, site):
    page.goto(address_of(site) + "players/ann-lee.html")
    field = search(page, "rao")
    expect(page.get_by_role("option")).to_have_text(["Anand Rao1490?", "Rao Memorial4 Mar 2024"])
    field.press("ArrowUp")
    chosen = page.get_by_role("option", selected=True)
    expect(chosen).to_contain_text("Rao Memorial")
    expect(field).to_have_attribute("aria-activedescendant", chosen.get_attribute("id"))
    field.press("Enter")
    expect(page.locator("h1")).to_have_text("Rao Memorial")


def test_escape_closes_and_gives_the_focus_back(page, site):
    page.goto((site / "index.html").as_uri())
    field = search(page, "ann")
    field.press("/")
    expect(field).to_have_value("ann/")
    field.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.get_by_role("button", name="Search")).to_be_focused()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_on_a_phone(page, address_of, site, scheme):
    page.set_viewport_size({"width": 375, "height": 667})
    page.emulate_media(color_scheme=scheme)
    page.goto(address_of(site) + "about.html")
    button = page.get_by_role("button", name="Search").bounding_box()
    assert min(button["width"], button["height"]) >= 44
    search(page, "р")
    expect(names(page)).to_have_text(["Пётр Свидлер"])
    results = Axe().run(page, options={"preload": False})
    assert not results.violations_count, results.generate_report()
    page.get_by_role("option").click()
    expect(page.locator("h1")).to_have_text("Пётр Свидлер")


def test_another_script_can_have_a_player_picker(page, site):
    page.goto((site / "about.html").as_uri())
    page.evaluate("""async () => {
        await lazy.load("static/js/search.js");
        const input = Object.assign(document.createElement("input"), { type: "search" });
        document.querySelector("h1").after(input);
        attachAutocomplete(input, { kind: "players", onPick: (entry) => (window.picked = entry) });
    }""")
    field = page.get_by_role("combobox")
    field.fill("rao")
    expect(names(page)).to_have_text(["Anand Rao"])
    page.locator("h1").click()
    expect(page.get_by_role("listbox")).to_be_hidden()
    field.press("ArrowDown")
    page.get_by_role("option").click()
    expect(field).to_have_value("Anand Rao")
    assert page.evaluate("[picked.name, picked.slug]") == ["Anand Rao", "anand-rao"]


def test_the_index_keeps_hidden_and_real_names_out(build_site):
    roster = "name,hidden,display\nAnn Lee,yes,\nAnand Rao,,Tiger\n"
    site = build_site({"club.toml": SETTINGS, "games.csv": GAMES, "players.csv": roster})
    data = "".join(
        (site / "data" / name).read_text("utf-8") for name in ("search.js", "surnames.js")
    )
    assert "Tiger" in data
    assert "Anand" not in data
    assert "Ann Lee" not in data


def test_the_script_that_every_page_loads_is_small(site):
    assert (site / "static/js/core.js").stat().st_size < 8000


ROSTER = """name,aliases,hidden,display,born
Margaret Thorne,Maggie Oldroyd;mt@postbox.example;mother of Quentin Zebedee,,,1970
Mei-Lin Chen,,,,1970
Quentin Zebedee,Quizzer,yes,,1970
Ulrich Vantongeren,Uliboy,,The Baron,1970
Kit Youngblood,Kittycat,,,2015
"""
MEMBERS_GAMES = "".join(
    f"2024-03-01 Margaret Thorne 1-0 {name}\n"
    for name in ("Mei-Lin Chen", "Quizzer", "Uliboy", "Kittycat")
)


def members_site(build_site, privacy):
    settings = f"[privacy]\nhide_under = 18\n{privacy}"
    return build_site(
        {"club.toml": settings, "players.csv": ROSTER, "results/a.txt": MEMBERS_GAMES}
    )


def test_aliases_and_names_without_their_hyphen_are_found(page, build_site):
    page.goto((members_site(build_site, "") / "index.html").as_uri())
    field = search(page, "")
    for typed, name in [
        ("Maggie Oldroyd", "Margaret Thorne"),
        ("meilin", "Mei-Lin Chen"),
        ("maggie thorne", "Margaret Thorne"),
        ("mei lin", "Mei-Lin Chen"),
    ]:
        field.fill(typed)
        expect(names(page)).to_have_text([name])


@pytest.mark.parametrize(
    ("privacy", "also_withheld"), [("", ""), ('names = "initial"', "maggie oldroyd thorne chen")]
)
def test_the_index_has_nothing_that_is_withheld(build_site, privacy, also_withheld):
    index = (members_site(build_site, privacy) / "data/search.js").read_text("utf-8").lower()
    assert "margaret" in index
    withheld = f"postbox zebedee quizzer vantongeren uliboy youngblood kittycat {also_withheld}"
    assert [word for word in withheld.split() if word in index] == []
