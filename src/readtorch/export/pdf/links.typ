// References. A volume cannot know the pages of those after it, so it leaves a blank of a fixed
// size for each page reference, and binding the volumes fills it in.

#import "style.typ": *

#let volume = sys.inputs.at("volume", default: none) // none sets the whole book at once
#let (starts, places) = json("/places.json") // of the volumes that are set already

#let to-place(target, body) = link(if volume == none { target } else { "place:" + str(target) }, body)

// `make` is given the page of a target in this volume, or in one that is set already.
#let with-page(target, make) = to-place(target, if str(target) in places {
  make(str(places.at(str(target)).first()))
} else {
  context make(str(counter(page).at(target).first()))
})

#let ref-out(address, body) = link(address, text(fill: link-colour, body))

#let (remark-size, blank-width) = (7.2pt, 41pt)
#let remark = text.with(font: sans, size: remark-size, weight: "regular", fill: muted, cjk-latin-spacing: none)

// No number means the page that the reference is on.
#let page-remark(number) = align(center, remark(
  "(" + if number == none { settings.here } else { settings.page.join(str(number)) } + ")",
))

// A picture, so that it can be replaced without editing the page. Its pixels spell the target.
#let blank(target) = {
  let name = bytes("place:" + str(target))
  let format = (encoding: "luma8", width: name.len(), height: 1)
  image(name, format: format, width: blank-width, height: remark-size, fit: "stretch", scaling: "pixelated")
}

// The word joiner keeps it on the line of its link, for which a table's cell may be too narrow.
#let ref-page(target, in-cell: false, body) = to-place(target, text(fill: link-colour, body) + if not in-cell { sym.wj } + if volume == none {
  box(width: blank-width, context {
    let number = counter(page).at(target).first()
    page-remark(if number != counter(page).get().first() { number })
  })
} else {
  box(baseline: descent * remark-size, blank(target))
})

// What fills the blanks, each on a page of their size.
#let fillings(numbers) = for number in numbers {
  page(width: blank-width, height: remark-size, margin: 0pt, page-remark(number))
}

#let ref-name(name, body) = body + remark(" (" + name + ")")
#let address-mark(number) = super(typographic: false, size: 6.4pt, text(font: sans, fill: link-colour, "[" + str(number) + "]"))

#let addresses(title, rows) = block(above: 18pt, width: 100%, inset: (top: 6pt), stroke: (top: rule), {
  set par(justify: false, leading: 3pt)
  block(sticky: true, below: 6pt, remark(title))
  set text(font: monospace, size: 6.6pt)
  grid(columns: 2, column-gutter: 6pt, row-gutter: 4.5pt, ..for (index, (address, shown)) in rows.enumerate(start: 1) {
    ("[" + str(index) + "]", link(address, shown))
  })
})
