/// How one router or parser reads URLs.
package struct URLReader: Sendable {
    package let origins: Origins
    package let options: ReadingOptions

    private static let pairLimit: Int = 10_000

    package init(origins: Origins, options: ReadingOptions) {
        self.origins = origins
        self.options = options
    }

    package var ignoresCase: Bool { options.contains(.ignoringCase) }

    /// Splits a URL for patterns, guards and fields. The options change its text, so they hold with any matcher.
    package func read(_ text: String) -> ParsedURL {
        guard !options.isDisjoint(with: [.hashRoutes, .literalPlus]) else { return ParsedURL(trimming: text) }
        var url = ParsedURL(trimming: text)
        guard url.text.utf8.count <= Refusal.urlByteLimit else { return url }
        if options.contains(.hashRoutes), url.layout.fragment != nil {
            // Under a custom scheme the host is the start of the path, and is replaced with it.
            url = url.withFragmentAsPath(droppingAuthority: url.scheme.map(origins.readsHostAsPath) ?? false)
        }
        return options.contains(.literalPlus) ? url.escapingPluses : url
    }

    /// Throws if a browser and the router could disagree about where a URL leads, or it is too much to decode.
    package static func checkAsOutsideURL(_ url: ParsedURL) throws(RoutingError) {
        guard url.text.utf8.count > pairLimit || url.original != nil || !url.isOrdinary else { return }
        guard url.text.utf8.count <= Refusal.urlByteLimit else { throw RoutingError(Refusal.urlTooLong) }
        if let original = url.original { try checkAsOutsideURL(ParsedURL(original.text)) }
        guard let hazard = hazard(in: url) else { return }
        throw RoutingError(.refused, "\(url.text.quotedURL) comes from outside the app and has \(hazard)")
    }

    private static func hazard(in url: ParsedURL) -> String? {
        if url.text.hasControlCharacter { return "a control character" }
        // A browser takes `\` for `/`, so that `https:/\host` and `\\host` have an authority too.
        let authority = url.rawAuthority ?? String(url.rawPath.unicodeScalars.prefix { $0 == "/" || $0 == "\\" })
        if authority.utf8.contains(.backslash) { return "a backslash in its authority" }
        // Each pair may become an element of a typed route's list, at whatever its type costs to decode.
        if url.text.utf8.count > pairLimit, url.query.count > pairLimit {
            return "more than \(pairLimit) pairs in its query"
        }
        return url.hasUserInfo ? "user info" : url.hasDotSegment ? "a dot segment" : nil
    }

    /// The error for a URL that no route takes, with the likely cause.
    package func notFound(_ url: ParsedURL) -> RoutingError {
        var message = "no route takes \(url.text.quotedURL)"
        if origins.reading(of: url).demand == .scheme, let scheme = url.scheme {
            let origin = scheme + ":" + (url.host.isEmpty ? "" : "//" + url.host) + (url.port.map { ":\($0)" } ?? "")
            let own = origins.isEmpty ? "there are none" : origins.map(\.text.quoted).joined(separator: ", ")
            message += ", because \(origin.quoted) is not one of the origins (\(own))"
        } else if !url.hasSchemeOrAuthority, url.segments[0].hasSuffix(":"), url.text.utf8.first != .slash {
            message += ", whose scheme has a character that no scheme may have"
        }
        return RoutingError(.notFound, message)
    }
}
