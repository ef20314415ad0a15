/// A URL's text, split once. Each part is decoded when it is read.
package struct ParsedURL: Sendable {
    package let text: String
    package let layout: URLLayout
    /// What was given, if the text has been made from another.
    package private(set) var original: Original?

    package final class Original: Sendable {
        package let text: String
        package let rawQuery: String?

        fileprivate init(text: String, rawQuery: String?) {
            self.text = text
            self.rawQuery = rawQuery
        }
    }

    @inline(__always)
    package init(_ text: String) {
        layout = URLLayout(text)
        self.text = text
    }

    /// Reads a URL without the whitespace around it.
    package init(trimming text: String) {
        let visible: ClosedRange<UInt8> = 0x21...0x7E
        let isTrimmed = text.utf8.withContiguousStorageIfAvailable {
            visible ~= $0.first ?? 0 && visible ~= $0.last ?? 0
        }
        self.init(isTrimmed == true ? text : Self.trimming(text))
    }

    private static func trimming(_ text: String) -> String {
        var scalars = text.unicodeScalars.drop(while: { $0.properties.isWhitespace })
        while scalars.last?.properties.isWhitespace == true { scalars.removeLast() }
        return String(scalars)
    }

    /// The URL before a reading option changed it.
    package var received: String { original?.text ?? text }

    /// In lower case.
    package var scheme: String? { layout.scheme.map { text.text(in: $0).asciiLowercased } }
    /// Decoded and in lower case; empty if there is none.
    package var host: String { PercentCoding.decode(text, in: layout.host).asciiLowercased }
    /// The port as written. A number past 65,535 is given as 65,536.
    package var port: Int? { layout.port }
    /// The port as written, or the default of `http` and `https`.
    package var effectivePort: Int? { port ?? scheme.flatMap { URLLayout.defaultPort(for: $0.utf8) } }
    package var query: URLQuery { layout.query == nil ? URLQuery(pairs: []) : URLQuery(text, in: layout.query) }
    package var fragment: String? { layout.fragment.map { PercentCoding.decode(text, in: $0) } }

    /// Decoded. The path `/` has one empty segment.
    package var segments: [String] {
        text.text(in: layout.segments).splitAtSlashes().map { PercentCoding.decode($0) }
    }

    /// All between `//` and the path, as typed.
    package var rawAuthority: String? { layout.authority.map(text.text) }
    /// As typed, so perhaps empty or without a first slash.
    package var rawPath: String { text.text(in: layout.path) }
    package var rawQuery: String? { layout.query.map(text.text) }
    package var rawFragment: String? { layout.fragment.map(text.text) }

    package var hasSchemeOrAuthority: Bool { layout.hasSchemeOrAuthority }
    package var hasUserInfo: Bool { layout.hasUserInfo }

    /// All before the query and the fragment.
    package var throughPath: String { text.text(in: 0..<layout.path.upperBound) }
    package var withoutFragment: String { layout.fragment.map { text.text(in: 0..<$0.lowerBound - 1) } ?? text }

    /// The URL with its authority, as typed, for the first segment of its path.
    package var movingAuthorityToPath: String {
        layout.authority.map { replacing($0.lowerBound - 1..<$0.lowerBound, with: "") } ?? text
    }

    /// The same with another text, which is escaped already, in place of the authority.
    package func movingAuthorityToPath(as segment: String) -> String {
        layout.authority.map { replacing($0.lowerBound - 1..<$0.upperBound, with: segment) } ?? text
    }

    /// The host as typed, without a last dot, which names the same host.
    package var hostWithoutLastDot: Range<Int> {
        let host = layout.host
        guard host.count > 1 else { return host }
        if text.hasByte(in: host.suffix(1), where: { $0 == UInt8(ascii: ".") }) { return host.dropLast() }
        let isEscapedDot = host.count > 3 && text.hasLowercased("%2e", in: host.suffix(3))
        return isEscapedDot ? host.dropLast(3) : host
    }

    /// The URL with a fragment that starts with `/` or `!/` in place of its path. A further `#` is text.
    ///
    /// The query before the `#` follows the fragment's own, because that is where OAuth servers put their answer.
    package func withFragmentAsPath(droppingAuthority: Bool) -> ParsedURL {
        guard let fragment = rawFragment?.utf8, case let route = fragment.dropFirst(fragment.first == 0x21 ? 1 : 0),
            route.first == .slash
        else { return self }
        let keepsAuthority = layout.authority != nil && !droppingAuthority
        var place = text.text(
            in: 0..<(keepsAuthority ? layout.path.lowerBound : layout.scheme.map { $0.count + 1 } ?? 0))
        // Two slashes at the start of the path must not become a host.
        if !keepsAuthority, route.dropFirst().first == .slash { place += "//" }
        var whole = place + Self.escaping(.hash, in: route)
        if let outer = rawQuery, !outer.isEmpty { whole += (route.contains(.question) ? "&" : "?") + outer }
        var url = ParsedURL(whole)
        url.original = Original(text: text, rawQuery: url.rawQuery)
        return url
    }

    /// The URL with each `+` in its query escaped, so that it does not read as a space.
    package var escapingPluses: ParsedURL {
        let plus = UInt8(ascii: "+")
        guard let query = layout.query, text.hasByte(in: query, where: { $0 == plus }) else { return self }
        var url = ParsedURL(replacing(query, with: Self.escaping(plus, in: text.text(in: query).utf8)))
        url.original = original ?? Original(text: text, rawQuery: rawQuery)
        return url
    }

    private static func escaping(_ byte: UInt8, in bytes: some Collection<UInt8>) -> String {
        let escape = PercentCoding.encode(String(Unicode.Scalar(byte))).utf8
        let pieces = Array(bytes).split(separator: byte, omittingEmptySubsequences: false)
        return String(decoding: Array(pieces.joined(separator: escape)), as: UTF8.self)
    }

}

extension String {
    package var asciiLowercased: String {
        hasByte { $0.isUppercaseLetter } ? String(decoding: utf8.map(\.lowercased), as: UTF8.self) : self
    }

    /// Splits by bytes, because a combining mark after a slash makes one `Character` with it.
    package func splitAtSlashes() -> [String] {
        var pieces: [String] = []
        var start = 0
        for (end, byte) in Array(utf8).enumerated() where byte == .slash {
            pieces.append(text(in: start..<end))
            start = end + 1
        }
        pieces.append(text(in: start..<utf8.count))
        return pieces
    }
}
