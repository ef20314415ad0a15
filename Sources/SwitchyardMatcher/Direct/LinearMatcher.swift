/// Tries every route in order of precedence. It is slow and short enough to check by eye: the reference that
/// `RouteTable` is tested against, and the baseline that it is measured against.
public struct LinearMatcher<Value>: URLMatcher {
    private struct Variant {
        let route: Int
        let structure: PatternStructure
    }

    private struct Found {
        let place: Int
        let parameters: [RouteParameter]
        let isHazardous: Bool
    }

    /// What a URL matches, as written or with the other slash.
    private struct Outcome {
        var matches: [Found] = []
        var otherMethods: Set<RequestMethod> = []
        var isRefused: Bool = false
    }

    private let entries: [RouteEntry<Value>]
    private let trailingSlash: TrailingSlash
    private let pathValues: PathValues
    package let ignoresCase: Bool
    /// In order of precedence.
    private let variants: [Variant]

    /// Makes a matcher. Among routes that tie, the earlier entry wins. With `ignoringCase`, the literal text of a path
    /// matches in any ASCII case.
    public init(
        _ entries: [RouteEntry<Value>], trailingSlash: TrailingSlash = .strict, ignoringCase: Bool = false,
        pathValues: PathValues = .checked
    ) {
        self.pathValues = pathValues
        self.entries = entries
        ignoresCase = ignoringCase
        self.trailingSlash = trailingSlash
        var ranked: [(precedence: Precedence, variant: Variant)] = []
        for (route, entry) in entries.enumerated() {
            for structure in entry.pattern.structure.variants {
                let precedence: Precedence = Precedence(
                    structure, priority: entry.priority, hasMethod: entry.method != nil)
                ranked.append((precedence, Variant(route: route, structure: structure)))
            }
        }
        variants = ranked.sorted { ($0.precedence, $0.variant.route) < ($1.precedence, $1.variant.route) }
            .map(\.variant)
    }

    /// The winning route, or the reason why there is none. A nil method ignores the routes' methods.
    public func lookup(_ url: String, method: RequestMethod?) -> RouteLookup<Value> {
        guard url.utf8.count <= Refusal.urlByteLimit else { return .refused(.urlTooLong) }
        let outcome: Outcome = find(url, method: method, wantsAll: false)
        if let first = outcome.matches.first {
            return first.isHazardous ? .refused(.hazardousValue) : .matched(match(first, url: url))
        }
        if outcome.isRefused { return .refused(.tooMuchWork) }
        return outcome.otherMethods.isEmpty ? .notFound : .methodNotAllowed(outcome.otherMethods.sorted())
    }

    /// All routes that match, in order of precedence.
    public func matches(_ url: String, method: RequestMethod?) -> RouteMatches<Value> {
        guard url.utf8.count <= Refusal.urlByteLimit else { return RouteMatches([], refusal: .urlTooLong) }
        let outcome: Outcome = find(url, method: method, wantsAll: true)
        let sound = outcome.matches.prefix { !$0.isHazardous }
        let refusal: Refusal? =
            sound.count < outcome.matches.count ? .hazardousValue : outcome.isRefused ? .tooMuchWork : nil
        return RouteMatches(sound.map { match($0, url: url) }, refusal: refusal)
    }

    private func match(_ found: Found, url: String) -> RouteMatch<Value> {
        RouteMatch(value: entries[variants[found.place].route].value, url: url, parameters: found.parameters)
    }

    private func find(_ url: String, method: RequestMethod?, wantsAll: Bool) -> Outcome {
        var parts: URLParts = URLParts(url)
        let written: Outcome = scan(parts, method: method, wantsAll: wantsAll)
        guard trailingSlash == .lenient, parts.segments != [""] else { return written }
        let winner: Int? = written.matches.first?.place
        guard winner.map({ variants[$0].structure.spansSegments }) ?? !written.isRefused else { return written }

        parts.segments = parts.segments.withOtherSlash
        var other: Outcome = scan(parts, method: method, wantsAll: wantsAll)
        other.otherMethods.formUnion(written.otherMethods)
        guard let winner else { return other }
        return other.matches.first.map { $0.place < winner } ?? other.isRefused ? other : written
    }

    private func scan(_ parts: URLParts, method: RequestMethod?, wantsAll: Bool) -> Outcome {
        var direct = DirectMatcher(ignoringCase: ignoresCase)
        var outcome: Outcome = Outcome()
        var reported: Set<Int> = []
        for place in variants.indices {
            guard let parameters = direct.parameters(of: variants[place].structure, in: parts) else {
                outcome.isRefused = direct.isRefused
                if outcome.isRefused { break } else { continue }
            }
            let route: Int = variants[place].route
            if let method, let own = entries[route].method, own != method {
                outcome.otherMethods.insert(own)
            } else if reported.insert(route).inserted {
                let isHazardous = pathValues == .checked && hasHazardousValue(variants[place].structure, in: parts)
                outcome.matches.append(Found(place: place, parameters: parameters, isHazardous: isHazardous))
                if !wantsAll { break }
            }
        }
        return outcome
    }

    /// Matches the path again by itself, with a name on every parameter so that all its values are reported.
    private func hasHazardousValue(_ variant: PatternStructure, in parts: URLParts) -> Bool {
        guard parts.segments.contains(where: { $0.hasByte { $0 == .dot || $0 == 0 } }) else { return false }
        var path = PatternStructure()
        path.segments = variant.segments.map { pieces in
            pieces.map { piece in
                guard case .parameter(var parameter) = piece else { return piece }
                parameter.name = ""
                return .parameter(parameter)
            }
        }
        var direct = DirectMatcher(ignoringCase: ignoresCase)
        return direct.parameters(of: path, in: parts)?.contains { $0.value.isHazardousValue } ?? true
    }
}

extension LinearMatcher: Sendable where Value: Sendable {}
