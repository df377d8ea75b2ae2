/**
 * Draws SVGs as an img would. One that cannot be drawn comes back empty.
 * @param {{svg: string, width: number, height: number}[]} drawings with each file in base 64
 * @returns {Promise<(string | undefined)[]>} a PNG of each, in base 64
 */
export function draw(drawings) {
  return Promise.all(drawings.map(async ({ svg, width, height }) => {
    const image = Object.assign(new Image(), { src: `data:image/svg+xml;base64,${svg}` });
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    await image.decode().then(() => context?.drawImage(image, 0, 0, width, height), () => {});
    return canvas.toDataURL().split(",")[1];
  }));
}
