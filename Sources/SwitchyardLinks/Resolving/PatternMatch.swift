/// How a URL matches one pattern.
package struct PatternMatch: Sendable {
    package let pattern: PreparedPattern
    package let match: RouteMatch<Int>

    package init(pattern: PreparedPattern, match: RouteMatch<Int>) {
        self.pattern = pattern
        self.match = match
    }

    /// A match that no matcher has made.
    package init(pattern: PreparedPattern, url: String, values: [RouteParameter]) {
        self.init(pattern: pattern, match: RouteMatch(value: 0, url: url, parameters: values))
    }

    /// The value of every parameter, unnamed ones too.
    package var values: [RouteParameter] {
        guard pattern.shape.hasUnnamed else { return match.parameters }
        let variants = pattern.structure.variants
        if let all = match.allValues, let variant = variants.first(where: { $0.parameters.count == all.count }) {
            return zip(variant.parameters, all).map { RouteParameter(name: $0.name ?? "", value: $1) }
        }
        // Only the tree reports unnamed parameters, so for any other matcher the pattern is matched again.
        var direct = DirectMatcher(ignoringCase: pattern.ignoresCase)
        let found = variants.compactMap { direct.parameters(of: $0, in: URLParts(match.url)) }.first ?? []
        return match.parameters + found.filter(\.name.isUnnamed)
    }

    /// The pattern with as many of its optional segments as the URL has.
    package var variant: PatternStructure {
        pattern.structure.variants[pattern.optionalNames.count { match[$0] == nil }]
    }

    /// A parameter's text before it was decoded.
    func raw(_ name: String, rawQuery: String?) -> String? {
        guard let value = match[name] else { return nil }
        let structure = pattern.structure
        if let key = structure.conditions.first(where: { $0.value?.asParameter?.name == name })?.key {
            let pairs = (rawQuery ?? "").split(separator: "&").map { $0.split(separator: "=", maxSplits: 1) }
            let decoded = zip(pairs, match.query).first { $1.name == key && $1.value == value }
            return decoded.map { String($0.0.dropFirst().first ?? "") }
        }
        let layout = URLLayout(match.url)
        let isInHost = structure.host?.contains { $0.asParameter?.name == name } ?? false
        guard isInHost || match.url.hasByte(in: layout.path, where: { $0 == UInt8(ascii: "%") }) else { return value }

        // The pieces before the parameter give its place in the decoded text.
        guard structure.parameters.contains(where: { $0.name == name }) else { return nil }
        let values = values
        let parts = isInHost ? [structure.host ?? []] : structure.segments
        let before = parts.joined(separator: [.literal("/")]).prefix { $0.asParameter?.name != name }
        let start = before.reduce(0) { $0 + ([$1].literal ?? values[$1.asParameter?.name] ?? "").utf8.count }
        let offsets = Self.rawOffsets(in: match.url.text(in: isInHost ? layout.host : layout.segments))
        guard start + value.utf8.count < offsets.count else { return value }
        let base = (isInHost ? layout.host : layout.segments).lowerBound
        return match.url.text(in: base + offsets[start]..<base + offsets[start + value.utf8.count])
    }

    /// For each decoded byte of a path, and for its end, where that stands in the path as it was typed.
    private static func rawOffsets(in path: String) -> [Int] {
        var offsets: [Int] = []
        var start = 0
        for segment in path.splitAtSlashes() {
            let bytes = Array(segment.utf8)
            // A segment whose escapes are not UTF-8 stays as it was typed.
            let isDecoded = PercentCoding.decode(segment).utf8.count < bytes.count
            var index = 0
            while index <= bytes.count {
                offsets.append(start + index)
                let digits = bytes.dropFirst(index + 1).prefix(2).count { Character(Unicode.Scalar($0)).isHexDigit }
                index += isDecoded && digits == 2 && bytes[index] == UInt8(ascii: "%") ? 3 : 1
            }
            start += bytes.count + 1
        }
        return offsets
    }
}

extension [RouteParameter] {
    package subscript(name: String?) -> String? { first { $0.name == name }?.value }
}
