"""Gives the bundled font a `kern` table, since FreeType alone cannot read the kerning in its GPOS table.

Usage: python3 scripts/kern_table.py fonts/InterDisplay-Variable.ttf    (needs fontTools)

A `kern` table cannot vary, so it is taken at the default weight of titles. HarfBuzz and browsers ignore it.
"""

import sys

from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0
from fontTools.varLib.instancer import instantiateVariableFont

WEIGHT = 900
MAX_PAIRS = 10920  # what fits in one subtable


def characters(first, last):
    return "".join(map(chr, range(first, last + 1)))


ASCII = characters(0x20, 0x7E)
PUNCTUATION = " .,:-'\"?«»‘’“”…"
# Pairs are kept within each alphabet.
ALPHABETS = [
    ASCII + PUNCTUATION + characters(0xC0, 0xFF) + "ĄąĆćČčĘęĚěĞğŁłŐőŒœŘřŚśŞşŠšŻżŽž",
    PUNCTUATION + characters(0x391, 0x3C9),
    PUNCTUATION + characters(0x410, 0x44F) + "ЁёЄєІіЇї",
]


def kerning_in(lookup, left, right):
    for table in lookup.SubTable:
        table = getattr(table, "ExtSubTable", table)
        if table.LookupType != 2 or left not in table.Coverage.glyphs:
            continue
        if table.Format == 2:
            row = table.Class1Record[table.ClassDef1.classDefs.get(left, 0)]
            return getattr(row.Class2Record[table.ClassDef2.classDefs.get(right, 0)].Value1, "XAdvance", 0)
        for pair in table.PairSet[table.Coverage.glyphs.index(left)].PairValueRecord:
            if pair.SecondGlyph == right:
                return getattr(pair.Value1, "XAdvance", 0)
    return 0


font = TTFont(sys.argv[1], recalcTimestamp=False)
gpos = instantiateVariableFont(TTFont(sys.argv[1]), {"wght": WEIGHT})["GPOS"].table
features = [record.Feature for record in gpos.FeatureList.FeatureRecord if record.FeatureTag == "kern"]
lookups = [gpos.LookupList.Lookup[index] for index in features[0].LookupListIndex]
glyph_of = font.getBestCmap()

pairs = {}
for alphabet in ALPHABETS:
    glyphs = [glyph_of[ord(character)] for character in alphabet if ord(character) in glyph_of]
    for left in glyphs:
        for right in glyphs:
            pairs[left, right] = sum(kerning_in(lookup, left, right) for lookup in lookups)
strongest = sorted((pair for pair in pairs if pairs[pair]), key=lambda pair: -abs(pairs[pair]))[:MAX_PAIRS]

subtable = KernTable_format_0()
subtable.coverage = 1
subtable.kernTable = {pair: pairs[pair] for pair in strongest}
font["kern"] = newTable("kern")
font["kern"].version = 0
font["kern"].kernTables = [subtable]
# Nothing reads the glyphs' names, and dropping them pays for most of the table.
font["post"].formatType = 3
font.save(sys.argv[1])
print(len(strongest), "pairs")
