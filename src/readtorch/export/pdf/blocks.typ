// What stands between the paragraphs: code, asides, figures and tables.

#import "style.typ": *

#let gap-around = 11.5pt
#let line-gap = 3.2pt

#let as-code(body) = {
  set text(font: monospace, size: code-size, cjk-latin-spacing: none, overhang: false)
  set par(justify: false, linebreaks: "simple", leading: line-gap, spacing: line-gap)
  body
}

#let as-note(body) = {
  set text(font: sans, size: 8.3pt, weight: "regular", cjk-latin-spacing: auto)
  set par(justify: true, leading: 4.6pt, spacing: 6pt)
  body
}

#let title-bar(body) = block(
  width: 100%, sticky: true, breakable: false, above: gap-around, below: 0pt,
  inset: (x: 1pt, top: 2pt, bottom: 4pt),
  { set par(justify: false, leading: 3pt); text(font: sans, size: 7.2pt, fill: muted, body) },
)

#let top-rule = 0.7pt + night

#let listing(head: none, joined: false, short: false, body) = {
  if head != none { title-bar(text(font: monospace, size: 7pt, head)) }
  block(
    width: 100%, fill: paper, inset: (x: 7pt, y: 6pt), stroke: (top: rule, bottom: rule),
    breakable: not short, sticky: short and joined,
    above: if head == none { gap-around } else { 0pt },
    below: if joined { 0pt } else { gap-around },
    as-code(body),
  )
}

// Shrinks the type until so many columns fit.
#let unwrapped(columns, body) = layout(room => {
  set text(size: calc.min(code-size, room.width / (0.603 * columns)))
  body
})

#let notebook-path(body) = block(below: gap-around, text(font: monospace, size: 7.4pt, fill: muted, body))

#let callout(kind, title, body) = {
  let colours = (success: ran, quiz-answer: ran, warning: accent, danger: accent, failure: accent, tab: muted)
  let colour = colours.at(kind, default: rgb("#2b6cb0"))
  block(width: 100%, stroke: (left: 1.2pt + colour.lighten(35%)), inset: (left: 9pt, y: 2pt), spacing: 11pt, {
    set text(size: 9pt)
    if title != none {
      block(sticky: true, below: 7pt, text(font: sans, weight: "bold", fill: colour, title))
    }
    body
  })
}

#let quotation(body) = block(stroke: (left: 1.2pt + rule.paint), inset: (left: 9pt, y: 2pt), text(fill: muted, body))
#let divider-line = line(length: 100%, stroke: rule)

// Shrinks what is wider than the text, or taller than a page.
#let fitted(body) = layout(room => {
  let size = measure(body)
  let factor = calc.min(1, room.width / calc.max(size.width, 1pt), 480pt / calc.max(size.height, 1pt))
  align(center, scale(factor * 100%, reflow: true, box(width: size.width, body)))
})

#let formula(equation) = block(width: 100%, breakable: false, spacing: gap-around, fitted(equation))
#let picture(path, pixels) = block(
  width: 100%, breakable: false, spacing: gap-around,
  fitted(image(path, width: if pixels == none { auto } else { pixels * 0.58pt })),
)
#let plate(body) = block(width: 100%, breakable: false, spacing: 14pt, body)
#let legend(body) = block(width: 100%, above: 7pt, inset: (x: 22pt), align(center, block({
  set align(left)
  as-note(text(size: 8pt, fill: muted, body))
})))

#let data-table(columns, sides, head, cells) = {
  set text(font: sans, size: 8.2pt)
  set par(justify: false, leading: 4pt, spacing: 4pt)
  block(width: 100%, spacing: 12pt, stroke: (y: top-rule), table(
    columns: columns,
    align: sides,
    inset: (x: 5pt, y: 4.5pt),
    stroke: (_, y) => if y > 0 { (top: rule) },
    ..if head != () { (table.header(..head.map(cell => table.cell(fill: paper, strong(cell)))),) },
    ..cells.map(table.cell.with(breakable: false)),
  ))
}

#let swatch(name, fill) = box(width: 26pt, fill: rgb(fill), stroke: 0.5pt + muted, inset: 3pt, align(center, name)) + h(5pt)
#let pen(name, paint) = box(width: 26pt, height: 1.6pt, baseline: -3pt, fill: rgb(paint)) + h(3pt) + name + h(10pt)
