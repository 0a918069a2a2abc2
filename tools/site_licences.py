"""The notices of all that the web site hands to a browser.

Pyodide's package has none of its own. These are from the sources that its `Makefile.envs` and
`cpython/Makefile` name, from Emscripten's and musl's notices, and from Python's `Doc/license.rst`.
"""

import json
import re
from pathlib import Path

_ROOT = Path(__file__).parent.parent
_PACKAGES = _ROOT / "node_modules"

# From npm, and bundled into the site's scripts. Each has its own LICENSE file.
BUNDLED = ("@noble/hashes",)
# xz-decompress is bundled too, and has none.
_UNPACKER = (
    "By Tim Perry. Based on xzwasm, copyright (c) Steve Sanderson.",
    "It holds walloc, copyright (c) 2020 Igalia, S.L., and XZ Embedded, in the public domain.",
)

# For each licence, by its SPDX name: the parts of Pyodide under it, and their copyright lines.
PARTS: dict[str, dict[str, tuple[str, ...]]] = {
    "MPL-2.0": {
        "Pyodide": ("Its source is at https://github.com/pyodide/pyodide",),
        "hiwire": ("Its source is at https://github.com/pyodide/hiwire",),
    },
    "Python-2.0.1": {
        "Python": (
            "Copyright (c) 2001 Python Software Foundation. All Rights Reserved.",
            "Copyright (c) 2000 BeOpen.com. All Rights Reserved.",
            "Copyright (c) 1995-2001 Corporation for National Research Initiatives."
            " All Rights Reserved.",
            "Copyright (c) 1991-1995 Stichting Mathematisch Centrum, Amsterdam."
            " All Rights Reserved.",
            "Pyodide patches it to run in a browser. Only part of its standard library is here.",
        ),
        "Python's regular expressions": ("Copyright (c) 1997-2002 by Secret Labs AB",),
        "Python's ElementTree": ("Copyright (c) 1999-2009 by Secret Labs AB and Fredrik Lundh",),
    },
    "MIT": {
        "Emscripten": ("Copyright (c) 2010-2014 Emscripten authors",),
        "Emscripten's paths, from Node.js": (
            "Copyright Joyent, Inc. and other Node contributors. All rights reserved.",
        ),
        "MiniLZ4": ("Copyright (c) 2012 Pierre Curto",),
        "musl": (
            "Copyright © 2005-2020 Rich Felker, et al.",
            "Copyright (c) 2017-2018, Arm Limited.",
            "Copyright (C) 2011 by Valentin Ochs",
        ),
        "Expat": (
            "Copyright (c) 1998-2000 Thai Open Source Software Center Ltd and Clark Cooper",
            "Copyright (c) 2001-2025 Expat maintainers",
        ),
        "libffi": (
            "Copyright (c) 1996-2022 Anthony Green, Red Hat, Inc and others.",
            "Copyright (c) 2018-2023 Hood Chatham, Brion Vibber, Kleis Auke Wolthuizen,"
            " and others.",
        ),
        "HACL*": (
            "Copyright (c) 2016-2022 INRIA, CMU and Microsoft Corporation",
            "Copyright (c) 2022-2023 HACL* Contributors",
        ),
        "mimalloc": ("Copyright (c) 2018-2021 Microsoft Corporation, Daan Leijen",),
        "libdivsufsort": ("Copyright (c) 2003-2008 Yuta Mori All Rights Reserved.",),
        "SipHash": ("Copyright (c) 2013 Marek Majkowski <marek@popcount.org>",),
        "Python's asyncio, from uvloop": ("Copyright (c) 2015-2021 MagicStack Inc.",),
        "error-stack-parser and stackframe": (
            "Copyright (c) 2017 Eric Wendelin and other contributors",
        ),
        "@arrowood.dev/socket": ("Copyright (c) 2023 Ethan Arrowood",),
    },
    "BSD-2-Clause": {
        "mpdecimal": ("Copyright (c) 2008-2020 Stefan Krah. All rights reserved.",),
        "Global Unbounded Sequences": (
            "Copyright (c) 2019,2020 Jeffrey Roberson <jeff@FreeBSD.org>",
        ),
        "musl's regular expressions, from TRE": (
            "Copyright (c) 2001-2009 Ville Laurikari <vl@iki.fi>",
        ),
        "musl's mathematics, from FreeBSD": (
            "Copyright © 2003-2011 David Schultz",
            "Copyright © 2003-2009 Steven G. Kargl",
            "Copyright © 2003-2009 Bruce D. Evans",
        ),
    },
    "BSD-3-Clause": {
        "Zstandard": ("Copyright (c) Meta Platforms, Inc. and affiliates. All rights reserved.",),
        "xxHash": ("Copyright (c) Yann Collet - Meta Platforms, Inc",),
        "pyzstd": ("Copyright (c) 2020-present, Ma Lin and contributors. All rights reserved.",),
        "Mersenne Twister": (
            "Copyright (C) 1997 - 2002, Makoto Matsumoto and Takuji Nishimura,"
            " All rights reserved.",
        ),
        "cfuhash": ("Copyright (c) 2005 Don Owens. All rights reserved.",),
        "Python's sockets": (
            "Copyright (C) 1995, 1996, 1997, and 1998 WIDE Project. All rights reserved.",
        ),
        "musl's DES, from FreeSec": (
            "Copyright (c) 1994 David Burren",
            "Copyright (c) 2000,2002,2010,2012 Solar Designer. All rights reserved.",
        ),
    },
    "ISC": {
        "musl's mathematics, from OpenBSD": (
            "Copyright (c) 2008 Stephen L. Moshier <steve@moshier.net>",
        ),
    },
    "SunPro": {"musl's mathematics, from Sun": ("Copyright © 1993,2004 Sun Microsystems",)},
    "HPND": {
        "Python's logging": ("Copyright 2001-2022 by Vinay Sajip. All Rights Reserved.",),
        "Python's getopt": ("Copyright 1992-1994, David Gottner",),
    },
    "Zlib": {
        "zlib": ("Copyright (C) 1995-2024 Jean-loup Gailly and Mark Adler",),
        "pysqlite": ("Copyright (C) 2004-2005 Gerhard Häring <gh@ghaering.de>",),
    },
    # These texts name their own holders.
    "bzip2-1.0.6": {"bzip2": ()},
    "dtoa": {"strtod and dtoa": ()},
    "Unicode-3.0": {"Unicode Character Database": ()},
    "Apache-2.0": {
        "LLVM": (
            "Its libc++, libc++abi, libunwind and compiler-rt, with the LLVM Exceptions.",
            "Copyright (c) 2009-2019 by the contributors listed in its CREDITS.TXT",
        ),
    },
}
PUBLIC_DOMAIN = ("SQLite", "liblzma", "dlmalloc")

# Where SPDX leaves a blank for the holder, or gives one as an example.
_BLANKS = {
    r"(?m)^Copyright .*(<[Yy]ear>|Internet S\w+ Consortium).*\n+": "",
    r"<copyright holder>( or <related entities>)?": "THE COPYRIGHT HOLDER",
    r"(?<=AND )ISC|(?<=SHALL )ISC": "THE AUTHOR",
}


def licences() -> str:
    sections = [("Pyramid Solitaire", (_ROOT / "LICENSE").read_text(encoding="utf-8"))]
    for name in BUNDLED:
        text = (_PACKAGES / name / "LICENSE").read_text(encoding="utf-8")
        sections.append((f"{name} {_version(name)}", text))
    unpacker = "\n".join([*_UNPACKER, "", _text_of("MIT")])
    sections.append((f"xz-decompress {_version('xz-decompress')}", unpacker))
    within = f"In Pyodide {_version('pyodide')}"
    for licence, parts in PARTS.items():
        notices = ("\n  ".join([part, *lines]) for part, lines in parts.items())
        sections.append((f"{within}, under {licence}", "\n\n".join([*notices, _text_of(licence)])))
    sections.append((f"{within}, in the public domain", "\n".join(PUBLIC_DOMAIN)))
    return "\n\n".join(
        f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in sections
    )


def _version(package: str) -> str:
    return str(json.loads((_PACKAGES / package / "package.json").read_bytes())["version"])


def _text_of(licence: str) -> str:
    listed = _PACKAGES / f"spdx-license-list/licenses/{licence}.json"
    text = str(json.loads(listed.read_bytes())["licenseText"])
    for blank, filling in _BLANKS.items():
        text = re.sub(blank, filling, text)
    return text
