/// A URL that has matched a pattern, as a map or a rewrite gets it.
public struct MatchedLink: Sendable {
    /// Who asks. A ``RouteParser`` reads every URL as a link.
    public let source: Source
    package let parsed: ParsedURL
    /// Nil for a request that no pattern has taken.
    package let match: PatternMatch?
    /// The route that the pattern belongs to, whose other patterns limit what the query may give.
    package let definition: RouteDefinition?
    let isForgiving: Bool
    /// Whether values are read by the rules with which version 1 of saved navigation was written.
    package let isVersion1: Bool

    @inline(__always)
    package init(
        _ url: ParsedURL, _ match: PatternMatch? = nil, of definition: RouteDefinition? = nil, source: Source,
        options: ReadingOptions = [], isVersion1: Bool = false
    ) {
        parsed = url
        self.match = match
        self.definition = definition
        self.source = source
        isForgiving = options.contains(.forgivingOptionals)
        self.isVersion1 = isVersion1
    }

    /// The same link, as one pattern has matched it.
    @inline(__always)
    package func matched(_ match: PatternMatch, of definition: RouteDefinition? = nil) -> MatchedLink {
        MatchedLink(
            parsed, match, of: definition, source: source, options: isForgiving ? .forgivingOptionals : [],
            isVersion1: isVersion1)
    }

    /// A link from the same source that has these values for a pattern, and no query to fall back on.
    package func holding(_ values: [RouteParameter], of pattern: PreparedPattern) -> MatchedLink {
        let match = PatternMatch(pattern: pattern, url: "", values: values)
        return MatchedLink(ParsedURL(""), match, source: source, options: isForgiving ? .forgivingOptionals : [])
    }

    /// Refuses hazardous values from outside that the matcher has not checked: those that an alias takes from the query,
    /// and all of them if the matcher is not trusted.
    @inline(__always)
    package func checkPathValues(isTrusted: Bool = true) throws(RoutingError) {
        guard !isTrusted || definition?.hasAliasWithQuery == true, !source.isApp else { return }
        try checkAllPathValues()
    }

    private func checkAllPathValues() throws(RoutingError) {
        guard let match, case let values = match.values else { return }
        // What an app's own matcher does not report could be any part of the path.
        try definition?.checkPathValues { name in
            values[name].map { [$0] } ?? (name.isUnnamed ? ParsedURL(match.match.url).segments : [])
        }
    }

    /// The URL as it was received, without surrounding whitespace. After a rewrite it is the new URL.
    public var url: String { parsed.received }

    /// The decoded value of a pattern's parameter. The query's pairs do not stand in for one.
    public subscript(name: String) -> String? { match?.match[name] }

    /// The decoded values of the pattern's parameters, by name.
    public var parameters: [String: String] {
        Dictionary((match?.match.parameters ?? []).map { ($0.name, $0.value) }) { first, _ in first }
    }

    /// The URL's query.
    public var query: URLQuery { parsed.query }

    /// The URL's decoded fragment.
    public var fragment: String? { parsed.fragment }

    /// The query as it was typed, without its `?`. A hash route has the fragment's query, then the one before the `#`.
    public var rawQuery: String? { parsed.original.map(\.rawQuery) ?? parsed.rawQuery }

    /// The fragment as it was typed, without its `#`. A hash route has none.
    public var rawFragment: String? { parsed.rawFragment }

    /// Reads a parameter, or else a key of the query, as a typed route's field of this type would be read.
    ///
    /// - Throws: `badParameter` if the value is missing or does not fit.
    @inlinable
    public func value<Value: Decodable>(_ name: String, as type: Value.Type = Value.self) throws(RoutingError) -> Value
    {
        if case .some(.some(let value)) = simpleValue(name, as: type, isOptional: false) { return value }
        return try required(type, name)
    }

    /// Reads a value that the URL may leave out, as an optional field would be read.
    ///
    /// - Throws: `badParameter` if the value does not fit.
    @inlinable
    public func value<Value: Decodable>(_ name: String, as type: Value?.Type = Value?.self) throws(RoutingError)
        -> Value?
    {
        if let value = simpleValue(name, as: Value.self, isOptional: true) { return value }
        return try optional(Value.self, name)
    }

    /// Reads text and integers in the caller's own module, where the type is known and no cast is needed. The outer nil
    /// means that the general, slower code has to read the value or word the error.
    @inlinable @inline(__always)
    func simpleValue<Value>(_ name: String, as type: Value.Type, isOptional: Bool) -> Value?? {
        guard type == String.self || type == Int.self else { return nil }
        do {
            guard let text = try text(name, isText: type == String.self, isOptional: isOptional) else {
                return .some(nil)
            }
            guard type == Int.self else { return .some(text as? Value) }
            guard let number = Int(text) else { return nil }
            return .some(number as? Value)
        } catch {
            return nil
        }
    }

    @usableFromInline
    func required<Value: Decodable>(_ type: Value.Type, _ name: String) throws(RoutingError) -> Value {
        do {
            if let value = try given(type, name, dates: .iso8601) { return value }
            return try missing(type, name, dates: .iso8601)
        } catch {
            throw failure(error, of: name.printable, named: name)
        }
    }

    @usableFromInline
    func optional<Value: Decodable>(_ type: Value.Type, _ name: String) throws(RoutingError) -> Value? {
        do {
            return try given(type, name, dates: .iso8601, isOptional: true)
        } catch {
            if isForgiving { return nil }
            throw failure(error, of: name.printable, named: name)
        }
    }

    /// A parameter's text as it stood in the URL, with its percent escapes. Nil if there is no such parameter.
    public func raw(_ name: String) -> String? {
        match?.raw(name, rawQuery: rawQuery)
    }
}
