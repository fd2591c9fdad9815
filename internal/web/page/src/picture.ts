// The solver draws on white paper. Here its pictures are fitted to the page's theme.

/** Turns a color's lightness over in the dark theme, and keeps its hue. */
const themed = (color: string) => `light-dark(${color}, oklch(from ${color} calc(0.27 + 0.76 * pow(1 - l, 0.75)) c h))`;

const blackOrWhite = (color: string) => `oklch(from ${color} round(l) 0 0)`;

function parsePicture(markup: string): SVGSVGElement {
  const picture = document.adoptNode(new DOMParser().parseFromString(markup, "image/svg+xml").documentElement);
  if (!(picture instanceof SVGSVGElement)) throw new Error("the picture is not SVG");
  return picture;
}

/** Returns a picture without its paper, in the theme's colors. */
export function themedPicture(markup: string): SVGSVGElement {
  const picture = parsePicture(markup);
  picture.ariaLabel = picture.querySelector("title")?.textContent ?? "";
  picture.querySelector("title")?.remove();
  picture.querySelector("rect")?.remove();
  for (const figure of picture.querySelectorAll<SVGElement>("[fill], [stroke]")) {
    for (const paint of ["fill", "stroke"]) {
      const color = figure.getAttribute(paint);
      const isLiteral = paint === "fill" && figure.matches(".literal");
      if (color?.startsWith("#")) figure.style.setProperty(paint, isLiteral ? blackOrWhite(color) : themed(color));
    }
  }
  return picture;
}

/** The longest side of a PNG, in pixels. */
const maxSide = 4096;

export async function toPng(markup: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
  await image.decode();
  const scale = Math.min(3, maxSide / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
