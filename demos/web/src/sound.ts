// Samples are as the engine has them: 16 bits, with left and right side by side.
export const sampleRate = 48_000;

export async function decodeMusic(file: Blob): Promise<Int16Array> {
  const buffer = await new OfflineAudioContext(2, 1, sampleRate).decodeAudioData(await file.arrayBuffer());
  // Playing it gives any number of channels as stereo.
  const context = new OfflineAudioContext(2, Math.min(buffer.length, 600 * sampleRate), sampleRate);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  const stereo = await context.startRendering();
  const sides = [stereo.getChannelData(0), stereo.getChannelData(1)];
  return new Int16Array(2 * stereo.length).map(
    (_, i) => 32767 * Math.max(-1, Math.min(sides[i % 2]?.[i >> 1] ?? 0, 1)),
  );
}

let context: AudioContext | undefined;
let playing: AudioBufferSourceNode | undefined;

export function playSamples(samples: Int16Array, from: number, loop: boolean): void {
  context ??= new AudioContext({ sampleRate });
  playing?.stop();
  playing = undefined;
  if (samples.length === 0) return;
  const buffer = context.createBuffer(2, samples.length / 2, sampleRate);
  for (const side of [0, 1])
    buffer.getChannelData(side).forEach((_, i, to) => (to[i] = (samples[2 * i + side] ?? 0) / 32768));
  playing = new AudioBufferSourceNode(context, { buffer, loop });
  playing.connect(context.destination);
  playing.start(0, from);
}

/** Is to be called on every frame. The sound ends soon after the frames do, as in a hidden tab or in the sandbox. */
export function keepPlaying(): void {
  playing?.stop(playing.context.currentTime + 0.3);
}
