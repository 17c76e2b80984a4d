PAD = "DigitExplorer(fit_softmax((digits := load_classes('digits')).X, digits.y, 300))"


def test_the_pad_reads_a_quick_mouse_stroke_and_one_drawn_with_the_keys(notebook):
    pad, page = notebook.show(PAD), notebook.page
    first, *corners = [pad.spot(*place) for place in [(20, 80), (70, 80), (40, 10)]]
    page.mouse.move(*first)
    page.mouse.down()
    for corner in corners:
        page.mouse.move(*corner, steps=8)
    page.mouse.up()
    pad.expect_words("decision: 7")
    pad.root.locator(".labutils-figure").focus()
    for key in ["Delete", "Space", "Shift+ArrowDown", "Space"]:
        page.keyboard.press(key)
    pad.expect_words("decision: 1")
