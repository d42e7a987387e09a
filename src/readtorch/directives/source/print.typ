#import "/blocks.typ": *

#let gutter = 29pt
// Solid against dotted, which needs no colour.
#let bars = (ran: (left: 2.6pt + ran.darken(20%)), skipped: (left: (paint: muted, thickness: 1pt, dash: "dotted")), plain: none)

#let excerpt(title, source, legend, rows) = {
  title-bar({
    text(font: monospace, weight: "bold", fill: ink, title)
    h(1em)
    h(1fr)
    box(source)
  })
  block(
    width: 100%, fill: paper, inset: (y: 3pt), stroke: (top: rule, bottom: rule),
    above: 0pt, below: if legend == none { gap-around } else { 0pt },
    { set block(spacing: 0pt); as-code(rows) },
  )
  if legend != none {
    set par(justify: false, leading: 3pt)
    block(above: 0pt, below: gap-around, inset: (x: 1pt, top: 4pt), aside(legend))
  }
}

#let row(number, indent, state, is-noted, is-first, values, line) = {
  let left = gutter + calc.min(indent, 40) * ch
  block(
    width: 100%, breakable: false, sticky: is-noted or is-first,
    inset: (left: left, right: 3pt, y: line-gap / 2),
    fill: if state == "ran" { ran-paper },
    stroke: bars.at(state),
    {
      let look = if is-noted { (fill: accent, weight: "bold") } else { (fill: muted) }
      place(dx: gutter - left - 7pt - number.len() * 0.602 * 6.2pt, dy: 1pt, text(size: 6.2pt, ..look, number))
      let shown = if state == "skipped" { text(fill: rgb("#767d88"), line) } else { line }
      par(hanging-indent: 2 * ch, shown)
      if values != () {
        let chip = box.with(fill: value-paper, inset: (x: 3pt, y: 1.4pt), radius: 1.5pt)
        let chips = values.map(chip).join(" ")
        block(above: 2.5pt, inset: (left: 2 * ch), text(size: 6.5pt, fill: value-ink, chips))
      }
    },
  )
}

#let gap(indent, body) = block(
  sticky: true,
  inset: (left: gutter + calc.min(indent, 40) * ch, y: line-gap / 2 + 0.4pt),
  aside[⋯ #body],
)

#let note(body) = block(width: 100%, breakable: false, inset: (left: gutter - 6pt, right: 6pt, top: 2pt, bottom: 3pt), block(
  width: 100%, fill: white, stroke: (left: 1.2pt + accent), inset: (x: 6pt, y: 4.5pt), as-note(body),
))

#let key(bar, fill, body) = box({
  box(width: 9pt, height: 7pt, baseline: 1pt, fill: fill, stroke: bar)
  h(2.5pt)
  body
})
#let key-ran = key.with(bars.ran, ran-paper)
#let key-skipped = key.with(bars.skipped, paper)
