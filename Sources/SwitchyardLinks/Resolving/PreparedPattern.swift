/// A pattern that is fit for a route, with what is worked out from it once.
package final class PreparedPattern: Sendable {
    package let source: RoutePattern
    package let shape: PatternShape
    let ignoresCase: Bool
    private let known: Lazy<PatternStructure> = Lazy()

    /// The pattern's parts. Unnamed parameters are called `*0`, `*1` and so on, so that they correspond from one alias
    /// to the next. It is made on first use, because it would double the cost of registering a route.
    package var structure: PatternStructure {
        known.value {
            var names = (0...).lazy.map { "*\($0)" }.makeIterator()
            return source.structure.changing { $0.name = $0.name ?? names.next() }
        }
    }

    var optionalNames: [String] { shape.hasOptionals ? structure.optionalNames : [] }

    package init(_ source: RoutePattern, ignoringCase: Bool) {
        self.source = source
        shape = PatternShape(source, ignoringCase: ignoringCase)
        ignoresCase = ignoringCase
    }

    /// Parses a pattern under the router's own rules, which also keep it fit for one line of a route file.
    package convenience init(_ text: String, ignoringCase: Bool = false) throws(RoutingError) {
        let source: RoutePattern
        do {
            source = try RoutePattern(text)
        } catch {
            let message = "\(text.quoted), column \(error.column): \(error.reason); \(error.cure)"
            throw RoutingError(.invalidRegistration, message, underlying: error)
        }
        self.init(source, ignoringCase: ignoringCase)
        func fault(_ reason: String) -> RoutingError { RoutingError(.invalidRegistration, "\(text.quoted) \(reason)") }
        guard text.utf8.first == .slash || shape.namesScheme else { throw fault("must start with a slash or a scheme") }
        guard !text.hasControlCharacter, text.utf8.last != UInt8(ascii: " ") else {
            throw fault("has a control character or ends in a space; percent-encode it")
        }
        if shape.namesHost, case .literal(let end)? = structure.host?.last, end.hasSuffix(".") {
            throw fault("has a host that ends in a dot; leave it out, since the last dot of a link's host is ignored")
        }
    }
}

extension String {
    /// One slash joins the two. A pattern with a scheme or a host of its own takes no prefix.
    package func asPattern(under prefix: String) -> String {
        guard !prefix.isEmpty, !ParsedURL(self).hasSchemeOrAuthority else { return self }
        let rest = unicodeScalars.dropFirst(utf8.first == .slash ? 1 : 0)
        let needsSlash = prefix.utf8.last != .slash && !rest.isEmpty && rest.first != "?"
        return prefix + (needsSlash ? "/" : "") + String(String.UnicodeScalarView(rest))
    }

    /// Whether this is the name that a `PreparedPattern` gives to a parameter without one.
    package var isUnnamed: Bool { utf8.first == UInt8(ascii: "*") }
}
