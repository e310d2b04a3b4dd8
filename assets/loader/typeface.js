// The game's one typeface. Until it is here, and if it never comes, the system's stands in.

/** Take up the typeface from `source`: its bytes, or a CSS `url()`. */
export async function useTypeface(source) {
  document.fonts.add(await new FontFace("Nunito", source, { weight: "200 1000" }).load());
}
