// Fonts, colours and inline styles.

#let settings = json("/settings.json")

// Latin fonts and symbols come with Typst. No other font is tried, so every machine agrees.
#let symbols = ("DejaVu Sans Mono", "New Computer Modern Math", "Libertinus Serif")
#let serif = (settings.serif, ..symbols)
#let sans = (settings.sans, ..symbols)
#let monospace = ("DejaVu Sans Mono", settings.sans, ..symbols)

#let ink = rgb("#1d2026")
#let night = rgb("#23272f")
#let muted = rgb("#5f6670")
#let accent = rgb("#d9480f")
#let link-colour = rgb("#a83608")
#let rule = 0.5pt + rgb("#d3d8de")
#let paper = rgb("#f6f7f9")
#let ran = rgb("#23864a")
#let ran-paper = rgb("#e6f4ea")
#let value-ink = rgb("#1d4f91")
#let value-paper = rgb("#dbe7f9")

#let descent = 0.16 // of a line of text, in ems
#let code-size = 7.4pt // 88 columns fit the measure
#let ch = 0.602 * code-size

#let kw = text.with(fill: rgb("#2b57ad"))
#let st = text.with(fill: rgb("#166b40"))
#let nu = text.with(fill: rgb("#b82222"))
#let co = text.with(fill: muted)
#let fn = text.with(fill: rgb("#8f33a1"))
#let bi = text.with(fill: rgb("#5740c2"))

#let wbr = h(0.001pt) // a place to wrap; a zero-width space would be copied with the code
#let mono = text.with(font: monospace, size: 0.88em, cjk-latin-spacing: none)
#let aside = text.with(font: sans, size: 6.6pt, weight: "regular", fill: muted)
