/** VS Code draws `$(name)` in a label as an icon, and a skill's text must stay text. */
export function withoutIcons(text: string): string {
  return text.replaceAll('$(', '$\u200B(');
}
