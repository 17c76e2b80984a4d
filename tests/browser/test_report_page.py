import pytest

from tests.report.hand_ins import WRONG, Results, exercise, notebook, prediction, record, zipped

MARKUP = '<img src="missing.png">$x$"' + "long" * 40


@pytest.mark.parametrize("width", [1280, 360])
def test_the_report_shows_names_as_text_fits_the_window_and_loads_nothing(lab, tmp_path, width):
    asked = prediction(0, question=MARKUP, options=[MARKUP, f"`{MARKUP}`"])
    work = notebook(record(exercise(MARKUP, WRONG, MARKUP), asked, lesson=MARKUP))
    (tmp_path / "class.zip").write_bytes(zipped({"a.ipynb": work, MARKUP: b""}))
    Results(tmp_path / "class.zip", tmp_path)
    address, requests = (tmp_path / "report.html").as_uri(), []
    with lab.browser.new_page(viewport={"width": width, "height": 720}) as page:
        page.on("request", lambda request: requests.append(request.url))
        page.goto(address)
        assert not page.locator("#files li").is_visible()  # a projector shows no learner's name
        page.click("#files summary")
        for place in [
            "h2",
            ".exercise",
            ".mistakes",
            ".prediction h3",
            ".option code",
            "#files li",
        ]:
            assert MARKUP in page.locator(place).first.inner_text()
        assert page.locator("img").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert requests == [address]
