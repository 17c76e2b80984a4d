"""What a class does to a notebook, besides working its explorers."""

import numpy as np
import psutil

from tests.browser.examples import EXPLORERS, FIT, SETUP
from tests.browser.lab import SESSION, Notebook, eventually, wait_until

CELL = f"e = {FIT}\ne"


def assert_takes_a_click(explorer, at):
    count = explorer.notebook.value(f"len({explorer.name}.x)")
    explorer.wait_for_picture()
    explorer.canvas.scroll_into_view_if_needed()
    explorer.click(at, 1)
    explorer.expect(f"x[{count}:].round()", [at])
    explorer.expect_words(f"of {count + 1}")
    explorer.wait_for_picture()


def test_clicks_made_while_another_cell_runs_are_kept(lab, notebook):
    busy = (
        "import os, time\nopen('busy', 'w').close()\nwhile os.path.exists('busy'): time.sleep(0.02)"
    )
    explorer = notebook.show(FIT)
    notebook.page.evaluate(
        "code => jupyterapp.shell.currentWidget.model.cells.get(1).sharedModel.setSource(code)",
        busy,
    )
    spots = [explorer.spot(at, 1) for at in (10, 14, 18)]
    box = explorer.canvas.bounding_box()
    notebook.page.evaluate("void jupyterapp.commands.execute('notebook:run-cell')")
    wait_until((lab.folder / "busy").exists, "the cell to start")
    assert explorer.canvas.bounding_box() == box
    for spot in spots:
        notebook.page.mouse.click(*spot)
    (lab.folder / "busy").unlink()
    explorer.expect("x[6:].round()", [10, 14, 18])
    explorer.wait_for_picture()


def test_closing_all_of_pyplots_figures_leaves_an_explorer_working(notebook):
    notebook.replace_cells(CELL, "plt.close('all')")
    assert_takes_a_click(notebook.explorer("e"), 18)


def test_an_explorer_that_no_name_holds_survives_garbage_collection(notebook):
    notebook.replace_cells(f"display({FIT})", "import gc; gc.collect()")
    explorer = notebook.explorer(None)
    before = explorer.pixels()
    explorer.click_somewhere()
    explorer.expect_words("of 7")
    wait_until(lambda: not np.array_equal(explorer.pixels(), before), "a new picture")


def test_a_cell_run_twice_shows_one_explorer_with_the_work_in_it(notebook):
    explorer = notebook.show(FIT)
    assert_takes_a_click(explorer, 18)
    notebook.run_cell(0)
    notebook.run_cell(0)
    explorer.expect_words("These are your changes")
    assert notebook.page.locator(".labutils").count() == 1
    explorer.expect("x[6:].round()", [18])
    explorer.button("Undo").click()
    explorer.expect("touched", False)


def test_two_views_of_one_explorer_both_follow_and_both_take_clicks(notebook):
    notebook.replace_cells(CELL, "e")
    views = [notebook.explorer("e", index) for index in (0, 1)]
    for view, size in zip(views, (10, 18), strict=True):
        assert_takes_a_click(view, size)
    views[0].expect_words("of 8")
    views[0].wait_for_picture()


def test_a_python_loop_animates_the_figure_while_its_cell_still_runs(lab, notebook):
    loop = (
        "import os, time\nopen('busy', 'w').close()\ne = SigmoidExplorer()\ndisplay(e)\n"
        "while os.path.exists('busy'):\n    e.b = (e.b + 0.1) % 9\n    time.sleep(0.02)"
    )
    notebook.replace_cells("pass")
    notebook.page.evaluate(
        "code => jupyterapp.shell.currentWidget.model.cells.get(0).sharedModel.setSource(code)",
        loop,
    )
    notebook.page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
    canvas, seen = notebook.page.locator(".labutils canvas"), set()
    try:
        wait_until(
            lambda: seen.add(canvas.evaluate("c => c.toDataURL()")) or len(seen) > 5, "frames"
        )
    finally:
        (lab.folder / "busy").unlink()


def test_a_drag_goes_on_after_answers_were_lost(notebook):
    explorer, mouse = notebook.show(FIT), notebook.page.mouse
    start, end = explorer.spot(10, 1), explorer.spot(18, 1)
    notebook.value("setattr(e.widget, '_send', lambda *_, **__: None)")
    mouse.move(*start)
    mouse.down()
    mouse.move(*end, steps=20)
    explorer.root.get_by_text("Waiting for Python").wait_for()
    explorer.expect("x[6:].round()", [18])
    notebook.value("delattr(e.widget, '_send')")
    mouse.move(*start)
    explorer.expect("x[6:].round()", [10])
    mouse.up()
    explorer.wait_for_picture()
    assert not explorer.root.get_by_text("Waiting for Python").is_visible()


def test_a_surface_turns_under_the_mouse_and_a_rerun_leaves_one(notebook):
    draw = "ax = plt.subplot(projection='3d')\nax.plot(x, x, x)\nshow('A line', turn=True)"
    notebook.replace_cells(draw)
    notebook.run_cell(0)
    canvas = notebook.page.locator(".labutils-turning canvas").first
    eventually(notebook.page.locator(".labutils-turning").count, 1)
    eventually(lambda: canvas.bounding_box()["width"], 640)
    assert not notebook.page.get_by_alt_text("A line").is_visible()
    before, box, mouse = notebook.value("ax.azim"), canvas.bounding_box(), notebook.page.mouse
    mouse.move(box["x"] + 320, box["y"] + 180)
    mouse.down()
    mouse.move(box["x"] + 400, box["y"] + 180, steps=10)
    mouse.up()
    wait_until(lambda: notebook.value("ax.azim") != before, "the axes to turn")


def test_an_explorer_goes_on_working_when_its_cell_is_moved(notebook):
    explorer = notebook.show(FIT)
    notebook.page.evaluate("jupyterapp.shell.currentWidget.content.moveCell(0, 1)")
    assert_takes_a_click(explorer, 18)


def test_still_pictures_leave_no_figure_or_widget_behind(notebook):
    widgets = "len(__import__('ipywidgets').widgets.widget._instances)"
    before = notebook.value(widgets)
    notebook.replace_cells("for _ in range(3):\n    plot_data(X, y)\n    show('Six points')")
    eventually(notebook.page.get_by_alt_text("Six points").count, 3)
    assert notebook.page.locator(".jp-OutputArea-child").count() == 3
    assert notebook.value(widgets) == before


def test_an_explorer_survives_a_reload_also_on_a_plainer_screen(lab):
    name = lab.write(SETUP, CELL)
    with lab.open(name, ratio=2) as sharp:
        sharp.run_all()
        assert_takes_a_click(sharp.explorer("e"), 18)
        sharp.command("docmanager:save")
        sharp.page.reload()
        sharp.wait_for_kernel()
        assert_takes_a_click(sharp.explorer("e"), 14)
        sharp.command("docmanager:save")
        sharp.page.goto("about:blank")
        with lab.open(name, ratio=1) as plain:
            explorer = plain.explorer("e")
            assert_takes_a_click(explorer, 10)
            assert explorer.pixels().shape[1] == explorer.canvas.bounding_box()["width"]
            explorer.expect("x[6:].round()", [18, 14, 10])


def test_explorers_work_after_a_zoom_beside_a_second_notebook_and_after_a_restart(lab):
    first, second = lab.write(SETUP, CELL), lab.write(SETUP, CELL)
    with lab.open(first) as notebook:
        page = notebook.page
        notebook.run_all()
        explorer = notebook.explorer("e")

        # To a page, a zoom is a new pixel ratio and a smaller window.
        zoom = {"width": 1242, "height": 698, "deviceScaleFactor": 1.1, "mobile": False}
        page.context.new_cdp_session(page).send("Emulation.setDeviceMetricsOverride", zoom)
        page.wait_for_function("devicePixelRatio > 1")
        explorer.expect("widget.backdrop['ratio'] > 1", True)
        assert_takes_a_click(explorer, 18)

        page.evaluate(f"void jupyterapp.commands.execute('docmanager:open', {{path: '{second}'}})")
        page.wait_for_function(f"{SESSION}?.path == '{second}'")
        other = Notebook(page)
        other.wait_for_kernel()
        other.run_all()
        assert_takes_a_click(other.explorer("e"), 12)
        page.evaluate(f"{SESSION}.shutdown()")
        page.get_by_role("tab", name=first).click()
        page.wait_for_function(f"{SESSION}?.path == '{first}'")
        assert_takes_a_click(explorer, 8)
        explorer.expect("x[6:].round()", [18, 8])

        page.evaluate(f"{SESSION}.restartKernel()")
        notebook.wait_for_kernel()
        page.get_by_text("This is a still picture").first.wait_for()
        notebook.run_all()
        assert_takes_a_click(notebook.explorer("e"), 15)
        explorer.expect("x[6:].round()", [18, 8, 15])
        assert notebook.complaints() == []


def test_100_runs_of_an_explorers_cell_add_under_200_mb(lab):
    with lab.open(lab.write(SETUP, EXPLORERS["boundary"]), ratio=2) as notebook:
        notebook.run_all()
        kernel = psutil.Process(notebook.value("__import__('os').getpid()"))
        before = kernel.memory_info().rss
        for _ in range(100):
            notebook.run_cell(1)
            wait_until(lambda: notebook.value("_.widget.reply['serial']"), "the browser to show it")
        added = (kernel.memory_info().rss - before) / 1e6
        assert added < 200
        assert notebook.complaints() == []


def test_an_explorer_works_on_a_computer_too_slow_for_the_time_limit_of_anywidget(lab):
    no_time = """
      AbortSignal.timeout = () => {
        const expired = new AbortController();
        queueMicrotask(() => expired.abort());
        return expired.signal;
      }"""
    with lab.open(lab.write(SETUP, CELL), script=no_time) as notebook:
        notebook.run_all()
        explorer = notebook.explorer("e")
        explorer.click(18, 1)
        explorer.expect_words("of 7")
        explorer.wait_for_picture()
