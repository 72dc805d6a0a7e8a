// Finds where the browser has put each word, so that a canvas can draw it in the same place.
import type { PageText, Run } from "./page-text.ts";
import { type Pen, spacingOf } from "./pen.ts";
import { between, joined } from "./rects.ts";
import type { Space } from "./stage.ts";

/** What is drawn with one call: a word, or a letter of one whose letters the page has spaced in its own way. */
export interface Word {
  run: Run;
  text: string;
  direction: CanvasDirection;
  /** The left end of its baseline. */
  x: number;
  y: number;
  ink: DOMRect;
}

interface Letter {
  text: string;
  box: DOMRect;
  /** Which way the text has run from the letter before, if they touch. */
  direction: CanvasDirection | undefined;
}

const maxCharacters = 10_000;
const softHyphen = "\u00ad";
/** These are set one by one, and a line may stretch or squeeze the room between them. */
const ideograph = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\u201c\u201d\u3000-\u30ff\uff00-\uffef]/u;
/** The letters of other scripts change their shape with their neighbours. */
const separable = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Armenian}\p{sc=Georgian}\P{L}]*$/u;

let segmenter: Intl.Segmenter | undefined;

const isFirefox = () => navigator.userAgent.includes("Gecko/");

/** Loading the rules of graphemes takes as long as drawing a headline, and Latin letters need none. */
function graphemesOf(text: string): Iterable<{ segment: string; index: number }> {
  if (!/[\u02ff-\uffff]/.test(text)) return Array.from(text, (segment, index) => ({ segment, index }));
  return (segmenter ??= new Intl.Segmenter()).segment(text);
}

/** Applies `text-transform`. */
function cased(text: string, before: string, { style, language }: Run): string {
  const transform = style["text-transform"];
  if (transform === "none") return text;
  // Only a few languages have rules of their own, and a tag that is not valid would throw.
  const locale = /^(tr|az|lt|el)\b/i.exec(language)?.[0] ?? "en";
  const startsWord = !/[\p{L}\p{N}\p{M}_\u00ad]['’]?$/u.test(before);
  if (transform === "uppercase" || (transform === "capitalize" && startsWord)) return text.toLocaleUpperCase(locale);

  return transform === "lowercase" ? text.toLocaleLowerCase(locale) : text;
}

function directionFrom(from: DOMRect | undefined, to: DOMRect | undefined): CanvasDirection | undefined {
  if (!from || !to || Math.abs(from.top - to.top) > 1) return undefined;
  const rightward = Math.abs(to.left - from.right);
  const leftward = Math.abs(to.right - from.left);
  if (Math.min(rightward, leftward) > 1.5) return undefined;
  return rightward <= leftward ? "ltr" : "rtl";
}

/** `before` is the text that touches the run's start. */
function lettersOf(run: Run, space: Space, before: string): Letter[] {
  const range = document.createRange();
  const letters: Letter[] = [];
  for (const { segment, index } of graphemesOf(run.node.data)) {
    range.setStart(run.node, index);
    range.setEnd(run.node, index + segment.length);
    // The first letter of a line may also be given the end of the line above.
    const boxes = space.boxesOf(range).filter(({ width }) => width > 0.01);
    const box = joined(boxes.filter(({ top }) => Math.abs(top - (boxes.at(-1)?.top ?? 0)) < 1));
    const isHyphen = segment === softHyphen && box.width > 0.15 * parseFloat(run.style["font-size"]);
    const text = isHyphen ? "-" : cased(segment, before, run);
    const previous = letters.at(-1);
    if (boxes.length > 0 && text !== softHyphen)
      letters.push({ text, box, direction: directionFrom(previous?.box, box) });
    // One letter may have all the width of a ligature.
    else if (previous && !/[\s\u00ad]/.test(text)) previous.text += text;
    before = before.slice(-2) + segment;
  }
  return letters;
}

function wordsIn(run: Run, letters: Letter[], pen: Pen, space: Space): Word[] {
  const { style } = run;
  const spacing = spacingOf(style);
  const maxKerning = 2 + 0.15 * parseFloat(style["font-size"]);

  /** Throws Error unless the canvas makes the letters as wide as the page does, which shows that they are the same. */
  function placed(word: Letter[], direction: CanvasDirection): Word[] {
    const box = joined(word.map((letter) => letter.box));
    const plain = word.map((letter) => letter.text).join("");
    const unspaced = pen.spacesLetters ? 0 : spacing * word.length;
    const measure = (text: string) => {
      const metrics = pen.context.measureText(text);
      return { text, metrics, excess: metrics.width + unspaced - box.width };
    };
    pen.context.direction = direction;
    // Firefox mirrors a bracket that is alone only if it is told to.
    const isForced = style["unicode-bidi"].includes("override") || (direction === "rtl" && !/\p{L}/u.test(plain));
    const bare = measure((isForced ? (direction === "rtl" ? "\u202e" : "\u202d") : "") + plain);
    const hyphenated = style.hyphens === "auto" ? measure(`${bare.text}-`) : bare;
    const { text, metrics, excess } = Math.abs(hyphenated.excess) < Math.abs(bare.excess) ? hyphenated : bare;

    // WebKit rounds a box outward to whole pixels.
    const isRounded = Math.abs(excess) <= 2 && Math.abs(box.width - Math.round(box.width)) < 0.001;
    const isExact = unspaced === 0 && (isRounded || Math.abs(excess) < 0.7);
    // Hinting may round each letter's width, and spacing undoes ligatures. A greater difference means another font.
    const isNear = Math.abs(excess) <= maxKerning + (0.25 + Math.abs(spacing) / 2) * word.length;
    if (!isExact && isNear && word.length > 1 && separable.test(plain))
      return word.flatMap((letter) => placed([letter], direction));
    const fits = Math.abs(excess) <= maxKerning && (unspaced === 0 || word.length === 1);
    if (!fits && !ideograph.test(plain)) throw new Error(`a canvas cannot draw '${plain}' as the page does`);

    // An opening bracket that is squeezed loses the blank half before it.
    const keepsRightEnd = direction === "rtl" || (excess > 0 && ideograph.test(plain) && /[\p{Ps}\p{Pi}]/u.test(plain));
    // Firefox justifies a line with room on both sides of an ideograph, and the others with room after it.
    const isCentred =
      isRounded || (excess < 0 && word[0]?.direction !== undefined && ideograph.test(plain) && isFirefox());
    const x = box.left - excess * (isCentred ? 0.5 : Number(keepsRightEnd));
    const spare = box.height - metrics.fontBoundingBoxAscent - metrics.fontBoundingBoxDescent;
    const y = box.top + (Math.abs(spare) <= 1 ? metrics.fontBoundingBoxAscent + spare / 2 : ascentOfLine(box.top));
    const [left, top] = [x - metrics.actualBoundingBoxLeft, y - metrics.actualBoundingBoxAscent];
    const ink = between(left, top, x + metrics.actualBoundingBoxRight, y + metrics.actualBoundingBoxDescent);
    return [{ run, text, direction, x, y, ink }];
  }

  // Firefox makes a line's box tall enough for any fallback font in it.
  const ascents = new Map<number, number>();
  function ascentOfLine(top: number): number {
    const line = letters.flatMap((letter) => (Math.abs(letter.box.top - top) < 0.1 ? letter.text : []));
    const ascent = ascents.get(top) ?? pen.ascentOf(line.join(""), run, space);
    ascents.set(top, ascent);
    return ascent;
  }

  const words: Word[] = [];
  const standsAlone = (letter?: Letter) => !letter || /^\s/.test(letter.text) || ideograph.test(letter.text);
  pen.use(run);
  for (let start = 0, end = 1; start < letters.length; start = end++) {
    const first = letters[start];
    // A bracket that stands alone takes its direction from its neighbours.
    const direction = letters[start + 1]?.direction ?? first?.direction ?? (style.direction as CanvasDirection);
    while (!standsAlone(first) && !standsAlone(letters[end]) && letters[end]?.direction === direction) end++;
    if (first?.text.trim()) words.push(...placed(letters.slice(start, end), direction));
  }
  return words;
}

/** Throws Error if a canvas cannot draw some of the text as the page does. */
export function wordsOf({ runs, space }: PageText, pen: Pen): Word[] {
  if (runs.reduce((sum, run) => sum + run.node.length, 0) > maxCharacters)
    throw new Error(`the text is past the limit of ${maxCharacters} characters`);
  return runs.flatMap((run, index) => {
    const previous = runs[index - 1];
    const before = previous && directionFrom(previous.lines.at(-1), run.lines[0]) ? previous.node.data : "";
    if (/\p{sc=Arabic}$/u.test(before) && /^\p{sc=Arabic}/u.test(run.node.data))
      throw new Error("a word of joined letters is split between elements");
    return wordsIn(run, lettersOf(run, space, before), pen, space);
  });
}
