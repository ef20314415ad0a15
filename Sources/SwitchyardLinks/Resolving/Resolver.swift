/// Says which patterns take a URL, best first. It never changes. The parser, the router and the command all ask it.
///
/// To the matcher's own order it adds the rules of origins, and a trailing slash that is optional.
package final class Resolver {
    package typealias Factory = ([RouteEntry<Int>]) throws -> any URLMatcher<Int>

    /// Says whether the owner takes the match of the entry with this id. It gets the URL, since capturing that copies it.
    package typealias Accept = (Int, ParsedURL, consuming PatternMatch) throws(RoutingError) -> Bool

    package final class Entry: Sendable {
        /// What the owner knows the pattern by.
        package let id: Int
        package let pattern: PreparedPattern
        package let priority: Int
        /// Among patterns that tie, the lower rank wins.
        package let rank: Int64
        package let method: RequestMethod?

        package init(
            id: Int, pattern: PreparedPattern, priority: Int = 0, rank: Int64 = 0, method: RequestMethod? = nil
        ) {
            self.id = id
            self.pattern = pattern
            self.priority = priority
            self.rank = rank
            self.method = method
        }
    }

    package struct Candidate {
        package let entry: Entry
        package let match: PatternMatch
        /// The form of the URL that the pattern takes, with its trailing slash as it was written.
        package let reading: URLReading
        package let isOtherSlash: Bool

        package var precedence: Precedence {
            Precedence(match.variant, priority: entry.priority, hasMethod: entry.method != nil)
        }

        fileprivate func precedes(_ other: Candidate) -> Bool {
            (precedence, entry.rank) < (other.precedence, other.entry.rank)
        }
    }

    /// The matches up to the point, if there is one, at which the matcher would not go on.
    package struct Candidates {
        package var list: [Candidate] = []
        package var refusal: Refusal?

        package init(refusal: Refusal? = nil) {
            self.refusal = refusal
        }
    }

    package let reader: URLReader
    /// Each table is less than half the size of the one before. So when patterns are added one by one, each pattern is
    /// compiled only a few times.
    private let tables: [PatternTable]
    private let largest: PatternTable
    private let plainStarts: Beginnings

    /// Compiles the entries, and adds the patterns of `earlier`, whose large tables are shared and not compiled again.
    package init(_ entries: [Entry], after earlier: Resolver? = nil, reader: URLReader, using factory: Factory? = nil)
        throws(RoutingError)
    {
        var kept = earlier?.tables ?? []
        var entries = entries
        while let last = kept.last, last.entries.count <= 2 * entries.count {
            entries = kept.removeLast().entries + entries
        }
        self.reader = reader
        plainStarts = earlier?.plainStarts ?? reader.origins.plainStarts
        tables = kept + [try PatternTable(entries, ignoringCase: reader.ignoresCase, using: factory)]
        largest = tables[0]
    }

    package var isOneTable: Bool { tables.count == 1 }

    package var isCustom: Bool { largest.isCustom }

    /// Offers each pattern that matches to `accept`, best first and once, until it takes one. Says whether it has.
    ///
    /// With `counts`, it answers as if it had no patterns but those with these ids, which is slower.
    @discardableResult @inline(__always)
    package func offer(
        _ url: ParsedURL, counting counts: ((Int) -> Bool)? = nil,
        to accept: Accept
    ) throws(RoutingError) -> Bool {
        let isPlain = !url.hasSchemeOrAuthority || plainStarts.haveOne(of: url.text)
        guard counts == nil, isPlain, isOneTable else {
            return try offerUnusual(url, isPlain: isPlain, counting: counts, to: accept)
        }
        guard let match = largest.winner(for: url.text) else {
            return largest.surelyLacks(url.text) ? false : try offerListed(url, to: accept)
        }
        let entry = try largest.entry(of: match)
        if try accept(entry.id, url, PatternMatch(pattern: entry.pattern, match: consume match)) { return true }
        return try offerListed(url, except: entry, to: accept)
    }

    /// Every pattern that matches, best first and once.
    package func candidates(
        for url: ParsedURL, method: RequestMethod? = nil, counting counts: (Int) -> Bool = { _ in true }
    )
        throws(RoutingError) -> Candidates
    {
        var all = Candidates()
        for reading in reader.origins.readings(of: url) where all.refusal == nil {
            let hosts = reading.demand == .host || url.layout.host.isEmpty ? [] : otherCases(ofHostIn: url)
            let written = try matches(of: reading, isOtherSlash: false, orStarting: hosts, url, method)
            var other = try matches(of: reading, isOtherSlash: true, orStarting: hosts, url, method)
            for candidate in written.list where counts(candidate.entry.id) {
                // Matches of the URL as written come first. The exception is a pattern that spans segments, which goes
                // behind the better patterns that match with the trailing slash added or removed.
                if candidate.entry.pattern.shape.spansSegments {
                    let better = other.list.prefix { $0.precedes(candidate) }
                    all.list += better
                    other.list.removeFirst(better.count)
                    guard !other.list.isEmpty || other.refusal != .tooMuchWork else { break }
                }
                all.list.append(candidate)
            }
            if written.refusal == nil { all.list += other.list }
            all.refusal = written.refusal ?? other.refusal
        }
        guard all.list.count > 1 else { return all }
        var seen = Set<ObjectIdentifier>()
        all.list.removeAll { !seen.insert(ObjectIdentifier($0.entry)).inserted }
        return all
    }

    /// For several tables, or a URL whose origin has to be looked at. One lookup in each table is still often enough.
    private func offerUnusual(
        _ url: ParsedURL, isPlain: Bool, counting counts: ((Int) -> Bool)?,
        to accept: Accept
    ) throws(RoutingError) -> Bool {
        guard counts == nil, let reading = isPlain ? URLReading(text: url.text) : soleReading(of: url) else {
            return try offerListed(url, counting: counts, to: accept)
        }
        var rivals = tables[...]
        while rivals.count > 1, rivals.first?.surelyLacks(reading.text) == true { rivals.removeFirst() }
        let table = rivals.removeFirst()
        guard let match = table.winner(for: reading.text) else {
            if reading.demand != .host, table.surelyLacks(reading.text) { return false }
            return try offerListed(url, to: accept)
        }
        let entry = try table.entry(of: match)
        guard reading.demand.isMet(by: entry.pattern.shape), rivals.allSatisfy({ $0.surelyLacks(reading.text) }) else {
            return try offerListed(url, to: accept)
        }
        if try accept(entry.id, url, PatternMatch(pattern: entry.pattern, match: match)) { return true }
        return try offerListed(url, except: entry, to: accept)
    }

    /// The first form of a URL that a pattern may take. Nil if its host has several forms as a first segment.
    private func soleReading(of url: ParsedURL) -> URLReading? {
        let reading = reader.origins.reading(of: url)
        guard reading.demand == .host, tables.allSatisfy({ !$0.namesHosts || $0.surelyLacks(reading.text) }) else {
            return reading
        }
        return otherCases(ofHostIn: url).isEmpty ? URLReading(text: url.movingAuthorityToPath) : nil
    }

    private func offerListed(
        _ url: ParsedURL, counting counts: ((Int) -> Bool)? = nil, except declined: Entry? = nil,
        to accept: Accept
    ) throws(RoutingError) -> Bool {
        let candidates = try candidates(for: url, counting: counts ?? { _ in true })
        for candidate in candidates.list where candidate.entry !== declined {
            if try accept(candidate.entry.id, url, candidate.match) { return true }
        }
        if let refusal = candidates.refusal { throw RoutingError(refusal) }
        return false
    }

    /// A host has no case. Where it is read as the first segment, these are the other ways that patterns write it.
    private func otherCases(ofHostIn url: ParsedURL) -> [String] {
        guard reader.origins.readsHostAsPath(under: url.scheme), let authority = url.layout.authority else { return [] }
        let typed = PercentCoding.decode(url.text, in: authority)
        var others: [String] = []
        for table in tables {
            for segment in table.firstSegments(equalTo: typed.asciiLowercased) where !segment.hasSameBytes(as: typed) {
                others.append(segment)
            }
        }
        return others.count > 1 ? Set(others).sorted() : others
    }

    /// The matches of one reading in all tables, and those of the patterns that start with one of `hosts`.
    private func matches(
        of reading: URLReading, isOtherSlash: Bool, orStarting hosts: [String], _ url: ParsedURL,
        _ method: RequestMethod?
    ) throws(RoutingError) -> Candidates {
        var found = Candidates()
        var lists = 0
        for index in 0...hosts.count {
            let host = index == 0 ? nil : hosts[index - 1]
            let form = host.map { URLReading(text: url.movingAuthorityToPath(as: PercentCoding.encode($0))) } ?? reading
            for table in tables where table.namesHosts || form.demand != .host {
                let matches = try table.matches(isOtherSlash ? form.otherSlash.text : form.text, method: method)
                found.refusal = found.refusal ?? matches.refusal
                lists += matches.isEmpty ? 0 : 1
                for match in matches {
                    let entry = try table.entry(of: match)
                    guard form.demand.isMet(by: entry.pattern.shape),
                        host == nil || entry.pattern.structure.segments[0].literal == host
                    else { continue }
                    let own = PatternMatch(pattern: entry.pattern, match: match)
                    found.list.append(Candidate(entry: entry, match: own, reading: form, isOtherSlash: isOtherSlash))
                }
            }
        }
        if lists > 1 { found.list.sort { $0.precedes($1) } }
        // A list that was cut short may lack a pattern that comes before those of another list.
        if found.refusal != nil, !isOneTable || !hosts.isEmpty { found.list = [] }
        return found
    }
}
