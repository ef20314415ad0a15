// A lenient match also tries a path with the "other slash": with its trailing slash removed, or with one added.
//
// The resolver uses the code here. The tree does the same on its own bytes in `Search`, and
// `LinearMatcher` states the rule once more, as the independent reference for the tree.

extension ParsedURL {
    /// The URL with the slash that ends its path removed, or with one added.
    var withOtherSlash: String {
        let end = layout.path.upperBound
        let hasSlash = text.utf8.prefix(end).last == .slash
        return hasSlash ? replacing(end - 1..<end, with: "") : replacing(end..<end, with: "/")
    }
}

extension [String] {
    /// The same for a path's decoded segments. The root has no other form.
    package var withOtherSlash: [String] { last != "" ? self + [""] : count > 1 ? dropLast() : self }
}

extension URLReading {
    package var otherSlash: URLReading { URLReading(text: ParsedURL(text).withOtherSlash, demand: demand) }
}
