import SwitchyardLinks

/// Looks URLs up as a `RouteTable` does or, given origins, as a `Router` with those does.
package struct RouteFinder {
    package struct Options {
        /// A router is lenient whatever this says.
        package var trailingSlash: TrailingSlash
        package var ignoresCase: Bool
        /// Nil for a plain table.
        package var origins: Origins?

        package init(trailingSlash: TrailingSlash = .strict, ignoresCase: Bool = false, origins: Origins? = nil) {
            self.trailingSlash = trailingSlash
            self.ignoresCase = ignoresCase
            self.origins = origins
        }
    }

    struct Answer {
        let url: String
        let lookup: RouteLookup<Int>
        /// The reading of the URL that gave the answer, with its trailing slash as it was written.
        let reading: URLReading
        /// Whether a router got it with the last slash removed or added.
        var isOtherSlash: Bool = false
    }

    /// The value of a match is an index into these.
    let entries: [RouteEntry<Int>]
    let options: Options
    private let engine: Engine

    private enum Engine {
        case table(RouteTable<Int>)
        case router(Resolver)
    }

    package init(_ entries: [RouteEntry<Int>], options: Options = Options()) throws {
        self.entries = entries
        self.options = options
        let entries = RouteEntry.numbered(entries)
        guard let origins = options.origins else {
            engine = .table(
                try RouteTable(entries, trailingSlash: options.trailingSlash, ignoringCase: options.ignoresCase))
            return
        }
        let own = entries.map { entry in
            let pattern = PreparedPattern(entry.pattern, ignoringCase: options.ignoresCase)
            return Resolver.Entry(id: entry.value, pattern: pattern, priority: entry.priority, method: entry.method)
        }
        let reader = URLReader(origins: origins, options: options.ignoresCase ? .ignoringCase : [])
        engine = .router(try Resolver(own, reader: reader))
    }

    package func lookup(_ url: String, method: RequestMethod?) -> RouteLookup<Int> {
        resolve(url, method: method).lookup
    }

    func winner(of url: String, method: RequestMethod? = nil) -> RouteEntry<Int>? {
        if case .matched(let match) = lookup(url, method: method) { entries[match.value] } else { nil }
    }

    /// All the routes that match the URL in the reading that decides, best first.
    package func matches(_ url: String, method: RequestMethod?) -> RouteMatches<Int> {
        if case .table(let table) = engine { return table.matches(url, method: method) }
        return matches(sharingReadingOf: resolve(url, method: method), method: method)
    }

    func matches(sharingReadingOf answer: Answer, method: RequestMethod?) -> RouteMatches<Int> {
        if case .table(let table) = engine { return table.matches(answer.url, method: method) }
        let all = candidates(for: answer.url, method: method)
        let own = all.list.filter {
            $0.isOtherSlash == answer.isOtherSlash && ($0.reading.demand == .host) == (answer.reading.demand == .host)
        }
        return RouteMatches(own.map(\.match.match), refusal: all.refusal)
    }

    /// The ways to read a URL, in the order in which they are tried.
    func readings(of url: String) -> [URLReading] {
        options.origins?.readings(of: ParsedURL(trimming: url)) ?? [URLReading(text: url)]
    }

    /// Looks a URL up, and says which reading of it gave the answer.
    func resolve(_ url: String, method: RequestMethod?) -> Answer {
        if case .table(let table) = engine {
            return Answer(url: url, lookup: table.lookup(url, method: method), reading: URLReading(text: url))
        }
        func answer(_ lookup: RouteLookup<Int>, by candidate: Resolver.Candidate?) -> Answer {
            let reading = candidate?.reading ?? readings(of: url).last ?? URLReading(text: url)
            return Answer(url: url, lookup: lookup, reading: reading, isOtherSlash: candidate?.isOtherSlash ?? false)
        }
        let found = candidates(for: url, method: method)
        if let winner = found.list.first { return answer(.matched(winner.match.match), by: winner) }
        if let refusal = found.refusal { return answer(.refused(refusal), by: nil) }
        let others = method == nil ? [] : candidates(for: url, method: nil).list
        let allowed = Set(others.compactMap(\.entry.method)).sorted()
        return answer(allowed.isEmpty ? .notFound : .methodNotAllowed(allowed), by: others.first)
    }

    private func candidates(for url: String, method: RequestMethod?) -> Resolver.Candidates {
        guard case .router(let resolver) = engine,
            let found = try? resolver.candidates(for: ParsedURL(trimming: url), method: method)
        else { return Resolver.Candidates(refusal: .tooMuchWork) }
        return found
    }

    /// The rank of the best variant of a route that matches the URL.
    func precedence(of route: Int, for url: URLParts) -> Precedence? {
        let entry = entries[route]
        var direct = DirectMatcher(ignoringCase: options.ignoresCase)
        let variants = entry.pattern.structure.variants
        return variants.filter { variants.count == 1 || direct.parameters(of: $0, in: url) != nil }
            .map { Precedence($0, priority: entry.priority, hasMethod: entry.method != nil) }.min()
    }
}
