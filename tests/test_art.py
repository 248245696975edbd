from art.cards import FOLDER, drawings


def test_the_shipped_cards_are_what_the_drawing_code_makes():
    for name, drawing in drawings().items():
        assert (FOLDER / name).read_text() == drawing, "run `uv run python -m art.cards`"
