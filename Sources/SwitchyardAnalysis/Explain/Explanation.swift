import SwitchyardMatcher

/// Why a URL goes where it goes. Routes are known by their indices.
package struct Explanation {
    package struct Defeat {
        package let route: Int
        /// The rule that put the winner first.
        package let reason: String
    }

    private static let nearestLimit: Int = 3

    package let lookup: RouteLookup<Int>
    /// The URL with its host as the first segment, if a router gets its answer from that.
    package let readAs: String?
    /// Whether the winner matched only after the last slash was removed or added.
    package private(set) var usedOtherSlash: Bool = false
    /// The other routes that match, best first.
    package private(set) var defeats: [Defeat] = []
    /// Why `defeats` ends early, if it does.
    package private(set) var refusal: Refusal?
    /// For a miss, the routes that came closest. For a match, those that fail only in their method.
    package private(set) var nearest: [NearMiss] = []

    package init(url: String, method: RequestMethod?, finder: RouteFinder) throws {
        let answer = finder.resolve(url, method: method)
        let reading = answer.reading
        let readings = finder.readings(of: url)
        lookup = answer.lookup
        readAs = reading.text == readings[0].text ? nil : reading.text
        let asked = readings.map { (parts: URLParts($0.text), demand: $0.demand) }
        func misses(_ routes: some Sequence<Int>, in asked: [NearMiss.Reading]) -> [NearMiss] {
            routes.compactMap {
                NearMiss(finder.entries[$0], readings: asked, method: method, ignoresCase: finder.options.ignoresCase)
            }
            .sorted { $0.distance < $1.distance }
        }
        var parts = URLParts(reading.text)
        let anyMethod = finder.matches(sharingReadingOf: answer, method: nil).map(\.value)
        switch lookup {
        case .refused:
            break
        case .notFound, .methodNotAllowed:
            let matching = misses(anyMethod, in: asked)
            nearest =
                matching.isEmpty ? Array(misses(finder.entries.indices, in: asked).prefix(Self.nearestLimit)) : matching
        case .matched(let match):
            usedOtherSlash = answer.isOtherSlash
            if finder.options.origins == nil, finder.options.trailingSlash == .lenient {
                let strict = try RouteTable(finder.entries, ignoringCase: finder.options.ignoresCase)
                let written = strict.match(url, method: method)
                usedOtherSlash = written?.value != match.value || written?.parameters != match.parameters
            }
            if usedOtherSlash { parts.segments = parts.segments.withOtherSlash }
            let matches = finder.matches(sharingReadingOf: answer, method: method)
            refusal = matches.refusal
            let winner = finder.precedence(of: match.value, for: parts)
            defeats = matches.dropFirst().map { loser in
                let rule = finder.precedence(of: loser.value, for: parts).flatMap { winner?.decidingRule(against: $0) }
                return Defeat(route: loser.value, reason: Self.describe(rule))
            }
            if reading.demand == .host, let asPath = readings.last {
                let listed = Set(matches.map(\.value))
                let reason = "host: under an origin's own scheme, a pattern that names the host is tried first"
                defeats += finder.matches(asPath.text, method: method).filter { !listed.contains($0.value) }
                    .map { Defeat(route: $0.value, reason: reason) }
            }
            let hasOtherMethod: (Int) -> Bool = { method != nil && finder.entries[$0].method ?? method != method }
            nearest = misses(anyMethod.filter(hasOtherMethod), in: [(parts, reading.demand)])
        }
    }

    private static func describe(_ rule: Precedence.Rule?) -> String {
        switch rule {
        case .priority?: "priority: the higher one wins"
        case .namedHost?: "host: a pattern that names a host beats one that omits it"
        case .host(let rule)?: "host: \(describe(rule))"
        case .segment(let index, let rule)?: "segment \(index + 1): \(describe(rule))"
        case .longerPath?: "length: the longer pattern, with more segments, wins"
        case .namedPort?: "port: a pattern that names a port beats one that omits it"
        case .namedScheme?: "scheme: a pattern that names a scheme beats one that omits it"
        case .moreConditions?: "query: the pattern with more conditions wins"
        case .namedMethod?: "method: a route that names a method beats one that takes any"
        case nil: "order of registration: the two tie in all else, so the earlier wins"
        }
    }

    private static func describe(_ rule: Precedence.SegmentRule) -> String {
        switch rule {
        case .allLiteral: "literal text beats a parameter"
        case .moreLiteralText: "more literal text beside the parameters wins"
        case .narrowerParameter: "the narrower parameter wins (constrained, then plain, spanning, catch-all)"
        }
    }
}
