"""Markdown tables, with each goal's verdict."""


def table(title, note, header, rows):
    lines = [header, ["---"] * len(header), *rows]
    print(f"\n## {title}\n\n{note}\n")
    print("\n".join(f"| {' | '.join(map(str, line))} |" for line in lines), flush=True)


def ms(seconds):
    return f"{seconds * 1000:,.2f}" if seconds < 0.1 else f"{seconds * 1000:,.0f}"


def mib(size):
    return f"{size / 2**20:,.1f}"


def against(ratio, goal):
    return f"**{ratio:.2f}x MISS**" if goal and ratio > goal else f"{ratio:.2f}x"


def beside_floor(bot, floor, goal, unit=ms):
    return [unit(bot), unit(floor), against(bot / floor, goal)]
