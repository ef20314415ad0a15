/// A `ParsedURL` with the parts that patterns read decoded in advance, for comparing one URL with many patterns.
@dynamicMemberLookup
package struct URLParts: Sendable {
    private let url: ParsedURL
    package let scheme: String?
    package let host: String
    package let effectivePort: Int?
    package var segments: [String]
    package let query: URLQuery

    package init(_ text: String) {
        url = ParsedURL(text)
        scheme = url.scheme
        host = url.host
        effectivePort = url.effectivePort
        segments = url.segments
        query = url.query
    }

    /// Decoded parts that come from no text, so that all other parts are empty.
    package init(scheme: String?, host: String, port: Int?, segments: [String], query: [RouteParameter]) {
        url = Self.empty
        self.scheme = scheme
        self.host = host
        self.segments = segments
        self.query = URLQuery(pairs: query)
        effectivePort = port ?? scheme.flatMap { URLLayout.defaultPort(for: $0.utf8) }
    }

    package subscript<Part>(dynamicMember part: KeyPath<ParsedURL, Part>) -> Part { url[keyPath: part] }

    private static let empty: ParsedURL = ParsedURL("")
}
