// The shape of the book: cover, contents, parts and chapters.

#import "blocks.typ": *
#import "links.typ": *

#let cover = page(fill: night, margin: (x: 22mm, top: 48mm, bottom: 24mm), {
  set text(font: sans, fill: white)
  set par(justify: false)
  // The figure is an excerpt seen from afar: indentation, length, and whether the line ran.
  let lines = ((0, 46, 1), (1, 62, 1), (2, 40, 2), (1, 14, 0), (2, 70, 0), (1, 34, 1), (2, 54, 1), (0, 24, 1))
  let colours = (rgb("#454b57"), rgb("#4cc27a"), rgb("#ff9a66"))
  par(leading: 14pt, text(size: 44pt, weight: "bold", settings.title.replace(" ", "\n", count: 1)))
  v(4mm)
  par(leading: 9pt, text(size: 11.5pt, fill: rgb("#c9ced6"), settings.description.replace("。", "。\n", count: 1)))
  if settings.selection != "" { v(6mm); par(leading: 9pt, text(size: 16pt, weight: "bold", fill: colours.last(), settings.selection)) }
  v(1fr)
  for (indent, length, state) in lines {
    let bar = rect(width: length * 1.5mm, height: 2.2mm, radius: 1.1mm, fill: colours.at(state))
    block(spacing: 3.6mm, inset: (left: indent * 9mm), bar)
  }
  v(1fr)
  grid(columns: 2, column-gutter: 6mm, row-gutter: 3mm, ..for (name, value) in settings.imprint {
    (text(size: 9pt, fill: rgb("#aab0bb"), name), text(font: monospace, size: 9pt, value))
  })
})

// The lists of contents come ready from the manuscript, so that their length is known at once.
#let entry(target, number, title) = with-page(target, page => grid(
  columns: (30pt, 1fr, 2.7em),
  text(fill: accent, number),
  [#title #box(width: 1fr, repeat(gap: 3pt, text(fill: muted, weight: "regular")[.]))],
  align(right + bottom, page),
))

#let part-entry(..it) = block(sticky: true, above: 22pt, below: 10pt, text(size: 12pt, weight: "bold", entry(..it)))

#let chapter-entry(sections, ..it) = block(breakable: false, above: 9pt, below: 0pt, {
  text(size: 9.2pt, entry(..it))
  if sections != () {
    set text(font: serif, size: 7.6pt, fill: muted)
    let items = sections.map(((target, title)) => box(with-page(target, page => {
      title + h(0.3em) + box(width: 2.3em, text(font: sans, fill: link-colour, page))
    })))
    block(above: 5pt, inset: (left: 30pt, right: 22pt), par(leading: 4.5pt, items.join(h(0.7em, weak: true))))
  }
})

#let front(title, body) = page(numbering: "i", footer: context align(center, aside(size: 8pt, counter(page).display())), {
  v(14mm)
  text(size: 22pt, heading(title))
  v(8mm)
  body
})

#let contents(body) = front(settings.contents, {
  set text(font: sans)
  set par(justify: false)
  body
})

#let running-head(target, left-name, right-name, folio-on-opening: true) = context {
  let page = counter(page).get().first()
  let is-opening = here().page() == locate(target).page()
  if is-opening and not folio-on-opening { return }
  set text(font: sans, size: 7.6pt, fill: muted)
  set par(justify: false)
  let folio = text(weight: "bold", fill: ink, str(page))
  if calc.odd(page) {
    align(right, if not is-opening { right-name } + h(1.6em) + folio)
  } else {
    folio + h(1.6em) + if not is-opening { left-name }
  }
}

// The body is the part's introduction.
#let part(target, number, title, subtitle, body) = page(
  header: running-head(target, settings.title, title, folio-on-opening: false),
  {
    place(top + left, dx: -20mm, dy: -24mm, rect(width: 185mm, height: 92mm, fill: night))
    block(height: 68mm, below: 12mm, inset: (bottom: 12mm), align(bottom, {
      set text(font: sans, fill: white)
      block(below: 6mm, text(size: 54pt, weight: "bold", fill: rgb("#ff9a66"), number))
      text(size: 28pt)[#heading(title)#target]
      if subtitle != none { block(above: 5mm, text(size: 12pt, subtitle)) }
    }))
    body
  },
)

#let chapter(target, number, sections, title, body) = page(
  header: running-head(target, [#settings.title#h(1.2em)#sections.first(default: none)], [#number#h(0.8em)#title]),
  {
    v(10mm)
    block(width: 100%, below: 20pt, inset: (bottom: 12pt), stroke: (bottom: top-rule), {
      set text(font: sans)
      set par(justify: false, leading: 9pt)
      block(below: 0pt, inset: (bottom: 11pt), {
        if number != "" { text(size: 13pt, weight: "bold", fill: accent, number) + h(0.9em) }
        text(fill: muted, sections.join(" · "))
      })
      show heading: set block(above: 0pt)
      let level = if sections == () { 1 } else { 2 }
      text(size: 20pt)[#heading(level: level, title)#target]
    })
    body
  },
)

#let book(count) = {
  set document(title: settings.title, description: settings.description)
  set page(width: 185mm, height: 260mm, margin: (x: 20mm, top: 24mm, bottom: 20mm), footer: none)
  set text(
    font: serif, fallback: false, size: 9.6pt, fill: ink, lang: "zh", region: settings.region,
    top-edge: (1 - descent) * 1em, bottom-edge: -descent * 1em, hyphenate: false,
  )
  set par(justify: true, leading: 0.66em, spacing: 1.25em)
  set list(indent: 3pt, spacing: 0.85em, marker: text(fill: accent)[•])
  set enum(indent: 3pt, spacing: 0.85em)
  show strong: set text(font: sans)
  show math.equation: set text(font: ("New Computer Modern Math", ..serif))
  show heading: set text(font: sans, weight: "bold")
  show heading: set par(justify: false)
  show heading.where(level: 1): set text(size: 1em / 1.4)
  show heading.where(level: 2): set text(size: 1em / 1.2)
  show heading.where(level: 3): set text(size: 13pt)
  show heading.where(level: 3): set block(above: 22pt, below: 11pt)
  show heading.where(level: 4): set text(size: 10.5pt)
  show heading.where(level: 4): set block(above: 16pt, below: 9pt)

  for name in if volume == none { range(count).map(str) } else { (volume,) } {
    set page(numbering: "1") if name != "0"
    if name == "0" { cover }
    if name in starts { counter(page).update(starts.at(name)) }
    include "/volume-" + name + ".typ"
    if name == "0" { // printed on both sides, page 1 must be a right-hand page
      set page(numbering: "i")
      pagebreak(weak: true, to: "odd")
    }
  }
  [#metadata(none)<end>]
}
