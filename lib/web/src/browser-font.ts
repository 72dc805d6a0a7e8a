import { drawingContext, pixelsOf } from "./drawing.ts";
import { baseName } from "./file-names.ts";

/** A stretch of a line that is drawn in one call. Lengths are in ems, and y points down from the baseline. */
interface Word {
  /** Words with the same key look the same. */
  key: string;
  text: string;
  rightToLeft: boolean;
  spacing: number;
  mayHaveColour: boolean;
  /** Where the word starts in its line, in code points. */
  start: number;
  x: number;
  advance: number;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const measuringSize = 200;
const rightToLeftLetter = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;
const genericFamily = /^(serif|sans-serif|monospace|cursive|fantasy|system-ui)$/;

let scratch: OffscreenCanvasRenderingContext2D | undefined;

/** Measures and draws text for the C++ layout, in lib/text/src/browser. */
export class BrowserFont {
  readonly warnings: string[] = [];
  readonly isMonospaced: boolean;
  readonly families: string;
  readonly #weight: number;
  readonly #language: string;

  /** `names` is a family, a list of them, or a font file that the page has loaded. Weight 0 is the heaviest. */
  constructor(names: string, weight: number, language: string) {
    const isList = /[",]/.test(names) || genericFamily.test(names);
    const own = isList ? names : JSON.stringify(baseName(names));
    this.#weight = weight || 900;
    this.families = `${own}, "Sandglyph Inter", sans-serif`;
    this.#language = language;

    const width = (text: string, families: string) => {
      scratch ??= drawingContext(1, 1);
      scratch.font = `${measuringSize}px ${families}`;
      return scratch.measureText(text).width;
    };
    this.isMonospaced = width("iii", this.families) === width("mmm", this.families);
    const fallsBackOn = (generic: string) => width("Sand 1", `${own}, ${generic}`) === width("Sand 1", generic);
    if (names !== "" && !isList && fallsBackOn("serif") && fallsBackOn("monospace"))
      this.warnings.push(`font '${names}' is not in this browser: using another`);
  }

  /** Splits a line into words, spaces and single digits, so that a clock's digits change one by one. */
  shape(line: string, spacing: number): Word[] {
    const context = (scratch ??= drawingContext(1, 1));
    const runsLeft = (text: string) => rightToLeftLetter.test(/\p{L}/u.exec(text)?.[0] ?? "");
    const isLineRightToLeft = runsLeft(line);
    let rightToLeft = isLineRightToLeft;
    let start = 0;
    const words = (line.match(/ |\d(?![\ufe0f\u20e3])|\d?[^ \d]+/gu) ?? []).map((text): Word => {
      if (/[\p{L}\d]/u.test(text)) rightToLeft = runsLeft(text);
      this.#prepare(context, measuringSize, { rightToLeft, spacing });
      const metrics = context.measureText(text);
      const word = {
        key: `${spacing} ${String(rightToLeft)} ${text}`,
        text,
        rightToLeft,
        spacing,
        mayHaveColour: /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u.test(text),
        start,
        x: 0,
        advance: metrics.width / measuringSize,
        left: -metrics.actualBoundingBoxLeft / measuringSize,
        top: -metrics.actualBoundingBoxAscent / measuringSize,
        right: metrics.actualBoundingBoxRight / measuringSize,
        bottom: metrics.actualBoundingBoxDescent / measuringSize,
      };
      start += Array.from(text).length;
      return word;
    });
    return placedLeftToRight(words, isLineRightToLeft);
  }

  draw(words: { word: Word; x: number; y: number }[], em: number, colour: string, width: number, height: number) {
    const context = drawingContext(width, height);
    context.fillStyle = colour;
    for (const { word, x, y } of words) {
      this.#prepare(context, em, word);
      context.fillText(word.text, x, y);
    }
    return pixelsOf(context).data;
  }

  #prepare(context: OffscreenCanvasRenderingContext2D, em: number, word: Pick<Word, "rightToLeft" | "spacing">) {
    Object.assign(context, {
      font: `${this.#weight} ${em}px ${this.families}`,
      lang: this.#language || "inherit",
      direction: word.rightToLeft ? "rtl" : "ltr",
      letterSpacing: `${word.spacing * em}px`,
      textAlign: "left",
      textRendering: "geometricPrecision",
    });
  }
}

/** Puts runs of words that share a direction in the order in which they are seen, and gives each word its position. */
function placedLeftToRight(words: Word[], isLineRightToLeft: boolean): Word[] {
  const runs: Word[][] = [];
  words.forEach((word, index) => {
    // A space between two directions takes the line's.
    if (word.text === " " && words[index + 1]?.rightToLeft !== word.rightToLeft) word.rightToLeft = isLineRightToLeft;
    const run = runs.at(-1);
    if (run?.[0]?.rightToLeft === word.rightToLeft) run.push(word);
    else runs.push([word]);
  });
  const ordered = (isLineRightToLeft ? runs.reverse() : runs).flatMap((run) =>
    run[0]?.rightToLeft ? run.reverse() : run,
  );
  let pen = 0;
  for (const word of ordered) {
    word.x = pen;
    pen += word.advance;
  }
  return ordered;
}
