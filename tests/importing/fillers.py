"""Sheets made of one thing repeated, which are the hardest to read in linear time."""

FILLERS = [
    *("*", "x", "●", "-", " ", " x", "[x]", "**a", "(", "a", "path of ", "3 abc ", "mega 1 "),
    *(
        "mega 1\n",
        "Law ",
        "Law\n",
        "Law\n1\n",
        "1\n",
        "Law 1, ",
        "Law|",
        "a,b\n",
        "a:",
        "1/",
        "Name: ",
    ),
    *("<a ", "<!--", "</b><b>●", "[b]", "9th gen ", "Law (Law 1) ", "Law|1|x\n", "x_name: y\n"),
]


def filled(filler, length):
    start = "Strength 2\nQuantum 1\n"
    return start + filler * ((length - len(start)) // len(filler))
