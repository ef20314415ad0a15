/// A key for finding equal patterns: a pattern's bytes without its parameters' names or its conditions' order, with the
/// few facts that a router asks on each request. Equal shapes match the same URLs.
///
/// It is derived from the tokens, since making a `PatternStructure` would double the cost of registering a route.
package struct PatternShape: Hashable, Sendable {
    /// A token starts with this plus its kind. Those bytes occur in no UTF-8, and are below `UInt8.escapedSlash`.
    private static var separator: UInt8 { 0xF5 }

    package private(set) var namesScheme: Bool = false
    package private(set) var namesHost: Bool = false
    package private(set) var hasUnnamed: Bool = false
    package let hasOptionals: Bool
    package let hasConditions: Bool
    /// Whether the path has a spanning or catch-all parameter.
    package private(set) var spansSegments: Bool = false
    private var digest: Int = 0
    private var bytes: [UInt8] = []

    /// With `ignoringCase`, it is also without the case of the path's literal text.
    package init(_ pattern: RoutePattern, ignoringCase: Bool = false) {
        let parsed = pattern.parsed
        let pathEnd = parsed.tokens.firstIndex { $0.kind == .key } ?? parsed.tokens.count
        hasOptionals = parsed.optionalCount > 0
        hasConditions = pathEnd < parsed.tokens.count
        bytes.reserveCapacity(parsed.text.count + parsed.tokens.count + 1)
        bytes.append(parsed.optionalCount)
        if let port = parsed.port { bytes += String(port).utf8 }
        for token in parsed.tokens[..<pathEnd] {
            namesScheme = namesScheme || token.kind == .scheme
            namesHost = namesHost || token.kind == .host
            spansSegments = spansSegments || token.kind.crossesSlashes
            Self.write(token, of: parsed, to: &bytes)
            guard ignoringCase, token.kind == .literal else { continue }
            for index in bytes.indices.suffix(token.range.count) { bytes[index] = bytes[index].lowercased }
        }
        var conditions: [[UInt8]] = []
        for token in parsed.tokens[pathEnd...] {
            if token.kind == .key { conditions.append([]) }
            Self.write(token, of: parsed, to: &conditions[conditions.count - 1])
        }
        if !conditions.isEmpty { bytes += Set(conditions).sorted { $0.lexicographicallyPrecedes($1) }.joined() }
        hasUnnamed = parsed.tokens.contains { $0.kind.isParameter && $0.length == 0 }
        digest = bytes.reduce(0) { $0 &* 1_000_003 &+ Int($1) }
    }

    package static func == (left: PatternShape, right: PatternShape) -> Bool { left.bytes == right.bytes }

    package func hash(into hasher: inout Hasher) { hasher.combine(digest) }

    private static func write(_ token: PatternToken, of parsed: ParsedPattern, to bytes: inout [UInt8]) {
        bytes.append(separator + token.kind.rawValue)
        if token.hasConstraint {
            bytes += parsed.constraints[Int(token.constraint)].source.utf8
        } else if token.kind == .literal || token.kind == .scheme || token.kind == .key {
            for index in token.range { bytes.append(parsed.text[index]) }
        }
    }
}
