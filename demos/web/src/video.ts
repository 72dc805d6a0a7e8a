import {
  AudioSample,
  AudioSampleSource,
  BufferTarget,
  canEncodeAudio,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from "mediabunny";

import type { Film, FilmInfo } from "./page-module.ts";
import { sampleRate } from "./sound.ts";

type Format = "mp4" | "webm";

/** Lets the page answer its user. Unlike a timer, a message is not slowed down in a hidden tab. */
function yieldToBrowser(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

async function soundSourceFor(format: Format) {
  const codec = format === "mp4" ? "aac" : "opus";
  if (!(await canEncodeAudio(codec, { sampleRate, numberOfChannels: 2 }))) {
    if (format !== "mp4") throw new Error("this browser has no encoder for its sound. Try MP4, or turn the sound off");
    // Many players and editors take no other sound in an MP4, and Firefox and Linux have no encoder for it.
    const { registerAacEncoder } = await import("@mediabunny/aac-encoder");
    registerAacEncoder();
  }
  return new AudioSampleSource({ codec, quality: new Quality("high") });
}

/** Encodes every frame, however long each takes. Throws if the browser cannot, or once the signal aborts. */
export async function encodeVideo(
  film: Film,
  format: Format,
  bar: HTMLProgressElement,
  signal: AbortSignal,
): Promise<Blob> {
  const info = JSON.parse(film.info()) as FilmInfo;
  const { width, height, fps, frames } = info;
  if (format === "mp4" && (width % 2 || height % 2)) throw new Error("an MP4 needs an even width and height");
  // Falling grains are noise to an encoder, and need more bits than most pictures. Each 20 of quality doubles them.
  const bitsPerPixel = 0.2 * 2 ** ((info.quality - 80) / 20);
  const quality = new Quality({ bitrate: Math.round(bitsPerPixel * Math.max(5e6, width * height * fps)) });
  const codec = await getFirstEncodableVideoCodec(format === "mp4" ? ["avc"] : ["vp9", "vp8"], {
    width,
    height,
    quality,
  });
  if (!codec) {
    const others = format === "mp4" ? "Try WebM or a smaller size" : "Try MP4, a smaller size, or a PNG";
    throw new Error(
      `this browser has no video encoder for it. ${others}, or download the settings for the desktop player`,
    );
  }

  const target = new BufferTarget();
  const output = new Output({ format: format === "mp4" ? new Mp4OutputFormat() : new WebMOutputFormat(), target });
  const pictures = new VideoSampleSource({ codec, quality, alpha: info.transparent ? "keep" : "discard" });
  output.addVideoTrack(pictures, { frameRate: fps });
  const sound = info.hasSound ? await soundSourceFor(format) : undefined;
  if (sound) output.addAudioTrack(sound);
  try {
    await output.start();
    if (sound) {
      const data = film.sound();
      const sample = new AudioSample({ data, format: "s16", numberOfChannels: 2, sampleRate, timestamp: 0 });
      await sound.add(sample).finally(() => sample.close());
      sound.close();
    }
    for (let index = 0; index < frames; index++) {
      signal.throwIfAborted();
      const sample = new VideoSample(film.frame(index).data, {
        format: info.transparent ? "RGBA" : "RGBX",
        codedWidth: width,
        codedHeight: height,
        timestamp: index / fps,
        duration: 1 / fps,
      });
      await pictures.add(sample).finally(() => sample.close());
      bar.value = (index + 1) / frames;
      await yieldToBrowser();
    }
    await output.finalize();
  } catch (failure) {
    await output.cancel();
    throw failure;
  }
  return new Blob([target.buffer ?? ""], { type: `video/${format}` });
}
