"""The jack, queen and king, each a bust 52 units wide that stands on the origin."""

GOLD, BLUE, SKIN, PAPER, INK = "#e9b233", "#2c5aa0", "#fbdfc0", "#fffdf6", "#2a2430"


def shape(path: str, fill: str = "none") -> str:
    return f'<path d="{path}" fill="{fill}"/>'


def dots(fill: str, radius: float, *centres: tuple[float, float]) -> str:
    return "".join(f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>' for x, y in centres)


def bust(*parts: str) -> str:
    pen = f'stroke="{INK}" stroke-width=".7" stroke-linejoin="round" stroke-linecap="round"'
    return f"<g {pen}>{''.join(parts)}</g>"


ROBE = shape("M-25 0V-7Q-21-16-8-18H8Q21-16 25-7V0Z", "currentColor")
FACE = (
    shape("M-7.5-35V-27Q-7-18 0-17Q7-18 7.5-27V-35Z", SKIN)
    + dots(INK, 0.6, (-3.2, -28.8), (3.2, -28.8))
    + shape("M-5.2-31Q-3.4-32-1.6-31.2M5.2-31Q3.4-32 1.6-31.2M0-28-1-25H.6")
)

JACK = bust(
    shape("M-20.5-8V-38H-19V-8Z", GOLD),
    shape("M-19.7-48Q-15-41-19.7-36Q-24.5-41-19.7-48Z", "#cfd6df"),
    ROBE,
    shape("M-9-17.5-7 0H7L9-17.5Z", BLUE),
    shape("M-17-14.5-13.5-16.5-11 0H-15ZM17-14.5 13.5-16.5 11 0H15Z", GOLD),
    dots(GOLD, 1.2, (0, -8), (0, -3.5)),
    shape("M-9-36Q-14-24-10-20H10Q14-24 9-36Z", "#a9642a"),
    shape("M-9-19.5-6.5-11.5 0-15 6.5-11.5 9-19.5Z", PAPER),
    FACE,
    shape("M-2.2-22Q0-20.8 2.2-22"),
    shape("M5-40Q11-50 21-46Q17-38 8-37Z", GOLD),
    shape("M-9-35Q-17-39-10-43Q1-47 10-41Q12-38 9-35Z", "currentColor"),
    shape("M-9.5-36.5H9.5V-33.5H-9.5Z", BLUE),
)

QUEEN = bust(
    shape("M-8-37Q-14-31-12-24Q-17-17-12-12H12Q17-17 12-24Q14-31 8-37Z", "#d98e2b"),
    ROBE,
    shape("M-13-16.5Q-9-3 0 0Q9-3 13-16.5L8-18H-8Z", BLUE),
    shape("M-7.5-18Q-6-9 0-8Q6-9 7.5-18L3-20H-3Z", SKIN),
    dots(PAPER, 1, (-4, -15), (-2.2, -13.2), (4, -15), (2.2, -13.2)),
    dots(GOLD, 1.4, (0, -12.2), (-19, -5), (-14, -3), (19, -5), (14, -3)),
    FACE,
    '<path d="M-2.2-22Q0-23.2 2.2-22Q0-19.8-2.2-22Z" fill="#c8102e" stroke="none"/>',
    shape("M0-36Q-3-32.5-8.5-30V-36H8.5V-30Q3-32.5 0-36Z", "#d98e2b"),
    shape("M-8.5-35.5-11-43Q-6-38.5-5-40.5L0-46 5-40.5Q6-38.5 11-43L8.5-35.5Z", GOLD),
    dots(PAPER, 1.3, (-11, -43.5), (0, -46.5), (11, -43.5)),
    dots("currentColor", 1.3, (0, -39)),
    shape("M20-12Q22-19 20-26"),
    dots("currentColor", 2.1, (20, -32.5), (17, -30), (23, -30), (18, -26.7), (22, -26.7)),
    dots(GOLD, 1.5, (20, -29.2)),
)

KING = bust(
    shape("M18.5-14V-43L20.3-48 22.1-43V-14Z", "#cfd6df"),
    shape("M15.5-19H25V-16.8H15.5Z", GOLD),
    ROBE,
    shape("M-7-17H7V0H-7Z", BLUE),
    shape("M-16-15.5-8-18-4 0H-12ZM16-15.5 8-18 4 0H12Z", PAPER),
    dots(INK, 0.5, (-11.5, -13), (-9.8, -8.5), (-8.6, -3.5), (11.5, -13), (9.8, -8.5), (8.6, -3.5)),
    dots(GOLD, 1.7, (0, -4), (-19, -5), (19, -5)),
    shape("M-9-35Q-13-27-11.5-21Q-9-18-6-20H6Q9-18 11.5-21Q13-27 9-35Z", "#d9dbe0"),
    FACE,
    shape("M-7.5-26Q-8-13 0-9Q8-13 7.5-26Q5-21 0-21.5Q-5-21-7.5-26Z", "#d9dbe0"),
    shape("M0-24Q-3-24.5-5.5-21Q-2-20.5 0-22.5Q2-20.5 5.5-21Q3-24.5 0-24Z", PAPER),
    shape("M-9.5-34-12-46-5.5-40.5 0-48 5.5-40.5 12-46 9.5-34Z", GOLD),
    shape("M-10-36.8H10L9.5-33.8H-9.5Z", "currentColor"),
    dots(BLUE, 1.2, (0, -41)),
)

COURTS = {"J": JACK, "Q": QUEEN, "K": KING}
