"""The pages, in a real browser."""

import base64
import csv
import json
import os
import re
import subprocess
import zlib
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

FIRST_TOY = "toy:clouds:minority=16,majority=320"
LESSONS = Path(__file__).parents[2] / "resources" / "lessons"
MARKUP = "<img src=x onerror=\"document.title='run'\"></script>%1"


def ballast(*arguments, code=0):
    done = subprocess.run([os.environ["BALLAST_PROGRAM"], *map(str, arguments)], capture_output=True, text=True)
    assert done.returncode == code, done.stderr
    return done


def rows_of(path):
    with open(path, encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def data_of(path):
    packed = re.search(r'id="data">([^<]*)<', Path(path).read_text())[1]
    return zlib.decompress(base64.b64decode(packed)).decode()


class Visitor:
    def __init__(self, downloads, scripts=True):
        options = webdriver.ChromeOptions()
        for argument in ("--headless", "--no-sandbox", "--window-size=1280,860", "--no-proxy-server",
                         "--host-resolver-rules=MAP * ~NOTFOUND"):
            options.add_argument(argument)
        options.add_experimental_option("prefs", {
            "download.default_directory": str(downloads),
            "profile.managed_default_content_settings.javascript": 1 if scripts else 2})
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        self.browser = webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options)
        self.downloads = downloads

    def open(self, path):
        self.browser.get(Path(path).resolve().as_uri())
        self.wait_for_plot()

    def wait_for_plot(self):
        WebDriverWait(self.browser, 60).until(lambda _: self.all(".plot"))

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def one(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def press(self, text):
        self.browser.find_element(By.XPATH, f"//button[contains(., '{text}')]").click()

    def value(self, key):
        return self.one(f"#slider-{key} input").get_attribute("aria-valuetext")

    def points(self, panel=0):
        """The synthetic ones, in the numbers on the axes, and the size of the page's unit."""
        plot = self.all(".plot")[panel]
        left, top, across, up = map(float, plot.get_attribute("data-plane").split())
        places = self.browser.execute_script(
            "return [...arguments[0].querySelectorAll('[data-layer=synthetic] use')]"
            ".map(use => [use.x.baseVal.value, use.y.baseVal.value])", plot)
        return [number for x, y in places for number in (left + across * x, top + up * y)], across

    def hand_in(self, name, number):
        self.one("#student").send_keys(name)
        self.one("#student-id").send_keys(number)
        self.press("Download")
        return WebDriverWait(self.browser, 60).until(lambda _: next(self.downloads.glob("*.json"), None))


@pytest.fixture
def visitor(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "answers").mkdir()
    one = Visitor(tmp_path / "answers")
    yield one
    errors = [entry for entry in one.browser.get_log("browser") if entry["level"] == "SEVERE"]
    one.browser.quit()
    assert not errors


@pytest.fixture(scope="module")
def opening(tmp_path_factory):
    path = tmp_path_factory.mktemp("opening") / "otos.html"
    ballast("render", FIRST_TOY, "-o", path)
    return path


def rendered(*arguments, panel=1):
    ballast("render", *arguments, "-o", "points.csv")
    return [float(row[axis]) for row in rows_of("points.csv") for axis in "xy"
            if row["layer"] == "synthetic" and row["panel"] == str(panel)]


def test_dragged_sliders_give_renders_points(visitor, opening):
    assert opening.stat().st_size < 3e6
    visitor.open(opening)
    assert visitor.one("#title").text == "OTOS finds more rare cases, with more false alarms"
    seen = []
    for key, pixels in (("lambda", -60), ("epsilon", 90), ("lambda", 400)):
        slider = visitor.one(f"#slider-{key} input")
        ActionChains(visitor.browser).drag_and_drop_by_offset(slider, min(pixels, 150), 0).perform()
        visitor.press("Ring")
        points, unit = visitor.points()
        settings = f"lambda={visitor.value('lambda')},epsilon={visitor.value('epsilon')},prior=ring"
        assert len(points) == 2 * 304 and points not in seen
        assert points == pytest.approx(rendered(FIRST_TOY, "--set", settings), abs=0.51 * unit)
        seen.append(points)


def test_stages_and_parents(visitor, opening):
    visitor.open(opening)
    ActionChains(visitor.browser).move_to_element(visitor.all("[data-layer=synthetic] use")[5]).perform()
    assert 90 <= sum(int(share.text[:-1]) for share in visitor.all(".parents text")) <= 102
    visitor.press("The problem")
    assert visitor.one("#detail").text == "The SVM misses 12 of the 16 rare points."
    assert visitor.points()[0] == []
    visitor.press("New points")
    visitor.one(".plot").send_keys(Keys.ARROW_RIGHT)
    assert visitor.all(".parents text")


def test_several_panels_and_a_curved_boundary(visitor):
    scene = ["toy:moons", "--method", "none", "--method", "smote", "--classifier", "rbf-svm"]
    ballast("render", *scene, "--slider", "k=1,9", "--slider", "seed=0,4", "-o", "a.html")
    visitor.open("a.html")
    for key in ("k", "seed"):
        visitor.one(f"#slider-{key} input").send_keys(Keys.END)
    points, unit = visitor.points(1)
    assert points == pytest.approx(rendered(*scene, "--set", "k=9", "--seed", "4", panel=2), abs=0.51 * unit)
    boundaries = visitor.all(".plot [data-layer=boundary] path")
    assert len(boundaries) == 2
    # A straight line has three spaces.
    assert all(line.get_attribute("d").count(" ") > 10 for line in boundaries)


def test_a_phone_in_the_dark_and_a_sandboxed_frame(visitor):
    ballast("render", LESSONS / "3.5-lambda.ballast", "-o", "a.html")
    Path("host.html").write_text('<iframe src="a.html" sandbox="allow-scripts" width=340 height=700></iframe>')
    visitor.browser.execute_cdp_cmd("Emulation.setEmulatedMedia",
                                    {"features": [{"name": "prefers-color-scheme", "value": "dark"}]})
    visitor.open("a.html")
    assert visitor.one("body").value_of_css_property("background-color") == "rgba(27, 30, 35, 1)"
    assert visitor.one("#text i").text == "T"
    visitor.browser.get(Path("host.html").resolve().as_uri())
    visitor.browser.switch_to.frame(0)
    visitor.wait_for_plot()
    visitor.press("Next")
    visitor.press("Next")
    assert "does not keep your answers" in visitor.one("#kept").text
    assert visitor.browser.execute_script("return document.documentElement.scrollWidth") <= 340


def test_without_scripts_it_shows_the_still_figure(opening, tmp_path):
    cautious = Visitor(tmp_path, scripts=False)
    try:
        cautious.browser.get(opening.as_uri())
        assert cautious.one("#still img").size["width"] > 500 and not cautious.one("#page").is_displayed()
    finally:
        cautious.browser.quit()


def test_it_holds_no_unused_column_or_path_and_text_stays_text(visitor, tmp_path):
    with open("table.csv", "w", newline="") as file:
        csv.writer(file).writerows([[MARKUP, "b", "secret", "y"]] + [
            [i * 7 % 23 + i % 5, i * i % 31, f"hush{i % 3}", MARKUP if i % 5 == 0 else "no"] for i in range(80)])
    ballast("render", tmp_path / "table.csv", "--label", "y", "--drop", "secret", "--method", "smote", "--method",
            "ros", "--title", MARKUP, "--slider", "k=1,300", "-o", "a.html")
    assert not re.search(f"secret|hush|{tmp_path.name}", data_of("a.html") + Path("a.html").read_text())
    visitor.open("a.html")
    assert visitor.one("figcaption").text.startswith(MARKUP) and MARKUP in visitor.one("#detail").text
    assert not visitor.all("#page img")


def test_a_grid_past_the_limit_is_refused(tmp_path):
    many = ",".join(map(str, range(1, 60)))
    refused = ballast("render", FIRST_TOY, f"--slider=lambda={many}", f"--slider=epsilon={many}", "-o",
                      tmp_path / "a.html", code=2)
    assert "3481 pictures" in refused.stderr and not list(tmp_path.iterdir())


def write_lab():
    """Lesson 1.1, whose last step has a goal, with two questions."""
    scene = json.loads((LESSONS / "1.1-accuracy.ballast").read_text())
    steps = scene["lesson"]["steps"]
    steps[0]["text"] = "Paint an outlier. " + MARKUP
    steps[0]["exercise"] = {"question": "Which?", "choices": ["Alpha", "Beta", "Gamma"], "right": 1,
                            "hint": "Second.", "solution": "TEACHERS ONLY"}
    steps[1]["exercise"] = {"question": "Why?"}
    Path("lab.ballast").write_text(json.dumps(scene))
    return ballast("render", "lab.ballast", "-o", "lab.html")


def test_a_lesson_is_answered_reloaded_downloaded_and_marked(visitor):
    assert "step 1 needs painting" in write_lab().stderr
    assert "TEACHERS" not in data_of("lab.html") + Path("lab.html").read_text()
    visitor.open("lab.html")
    assert MARKUP in visitor.one("#text").text and not visitor.all("#text img")
    for button in ("Alpha", "Hint", "Beta", "Gamma"):
        visitor.press(button)
    assert visitor.one("#result").text == "Right, at try 2."
    visitor.press("Next")
    visitor.one("#words").send_keys("=1+1, I think")
    visitor.open("lab.html")
    assert visitor.one("#words").get_attribute("value") == "=1+1, I think"
    visitor.press("Next")
    assert "met" not in visitor.one("#goal").text
    visitor.one("#slider-ratio input").send_keys(Keys.ARROW_LEFT * 12)
    assert "met at another setting, and noted" in visitor.one("#goal").text
    handed_in = visitor.hand_in("Zoë Student", "007")
    assert handed_in.stat().st_size < 2000

    boast = json.loads(handed_in.read_text())
    boast |= {"name": "Other Student", "id": "8"}
    boast["answers"][2]["reached_with"] = [{"key": "ratio", "value": "1"}]
    Path("answers/z-boast.txt").write_text(json.dumps(boast))
    ballast("mark", "lab.ballast", "answers", "-o", "marks.csv")
    honest, other = rows_of("marks.csv")
    assert honest == {
        "name": "Zoë Student", "id": "007", "file": handed_in.name, "solved": "2", "right_first_try": "0",
        "step1_choice": "right", "step1_tries": "2", "step1_hint_seen": "1", "step1_solution_seen": "0",
        "step2_words": "'=1+1, I think", "step3_goal": "met", "step3_hint_seen": "0", "step3_solution_seen": "0"}
    assert (other["step3_goal"], other["solved"]) == ("claimed but not met", "1")


def test_tabs_share_the_answers_until_they_are_erased(visitor):
    write_lab()
    visitor.open("lab.html")
    first = visitor.browser.current_window_handle
    visitor.browser.switch_to.new_window("tab")
    visitor.open("lab.html")
    visitor.press("Next")
    visitor.one("#words").send_keys("Mine")
    visitor.browser.close()
    visitor.browser.switch_to.window(first)
    visitor.press("Next")
    visitor.open("lab.html")
    assert visitor.one("#words").get_attribute("value") == "Mine"
    visitor.press("Next")
    assert visitor.one("#unfinished").text == "Not finished: step 1, step 3."
    visitor.one("#student").send_keys("Ann")
    visitor.one("summary").click()
    visitor.press("Erase")
    assert not re.search("Mine|Ann", visitor.browser.execute_script("return JSON.stringify(localStorage)"))


def test_the_last_download_is_marked_and_a_shared_id_loses_nobody(visitor):
    write_lab()
    visitor.open("lab.html")
    for button in ("Beta", "Next", "Next"):
        visitor.press(button)
    first = visitor.hand_in("Ann", "9")
    answers = json.loads(first.read_text())
    Path("answers/other.json").write_text(json.dumps(answers | {"name": "Di"}))
    answers["answers"][1]["words"] = "Later"
    Path("answers/z.json").write_text(json.dumps(answers | {"saved": "9" + answers["saved"][1:]}))
    told = ballast("mark", "lab.ballast", "answers", "-o", "marks.csv", code=3).stderr
    assert f"{first.name} is not marked: it is a second file from 'Ann', older than z.json" in told
    assert "other.json has the ID of z.json" in told
    assert [(row["name"], row["step2_words"]) for row in rows_of("marks.csv")] == [("Di", ""), ("Ann", "Later")]


def test_the_whole_course_opens_and_every_goal_can_be_met(visitor):
    assert "warning" not in ballast("render", "course", "-o", "site/index.html").stderr
    visitor.browser.get(Path("site/index.html").resolve().as_uri())
    links = [link.get_attribute("href") for link in visitor.all("a")]
    assert len(links) == len(list(LESSONS.iterdir()))
    for link in links:
        visitor.browser.get(link)
        visitor.wait_for_plot()
        while visitor.one("#next").is_enabled():
            visitor.press("Next")
            assert visitor.all(".plot use")
