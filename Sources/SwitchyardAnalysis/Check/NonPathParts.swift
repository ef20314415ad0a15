import SwitchyardMatcher

/// What some variants together demand of a URL's scheme, host, port and query, with one example that meets the demands.
struct NonPathParts {
    /// Every host that a pattern can see. None has a capital, since hosts are put in lower case before matching.
    private static let hosts: Expression = .run(of: SymbolSet(nonASCII: .everything) { !(0x41...0x5A).contains($0) })

    private let scheme: String?
    private let port: Int?
    private let hostParts: [PatternPart]
    private let conditions: [RouteVariant.Condition]

    private var host: Word = []
    /// A port to write although none is demanded, so that the scheme's default does not apply.
    private var sparePort: Int?
    private var values: [Word] = []
    private var avoidedHosts: [Expression] = []
    private var avoidedValues: [Word: [Expression]] = [:]

    /// The demands alone, with no example yet. The variants must not name different schemes or ports.
    init(demandsOf variants: [RouteVariant]) {
        scheme = variants.lazy.compactMap(\.structure.scheme).first
        port = variants.lazy.compactMap(\.structure.port).first
        hostParts = variants.compactMap(\.host)
        conditions = variants.flatMap(\.conditions).distinct
    }

    /// A copy with an example chosen.
    func withExample() -> SearchResult<NonPathParts> {
        var copy = self
        copy.values = []
        for condition in conditions {
            let value = chooseValue(for: condition)
            guard let word = value.example else { return value.isImpossible ? .impossible : .unknown }
            copy.values.append(word)
        }
        return chooseHost().flatMap { host in
            copy.host = host
            return .found(copy)
        }
    }

    func url(path: Word) -> String {
        let path = path.escaped(in: .path)
        let needsHost = !host.isEmpty || !hostParts.isEmpty || path.hasPrefix("//")
        return URLWriter.url(
            scheme: scheme,
            host: needsHost ? PercentCoding.encode(host.text, keeping: URLWriter.unescaped(inHost: host.text)) : nil,
            port: port ?? sparePort, path: path,
            query: URLWriter.query(ofWords: Array(zip(conditions.map(\.key), values))))
    }

    /// Whether `other` accepts every scheme, host, port and query of these; nil if that cannot be told.
    func isCovered(by other: RouteVariant) -> Bool? {
        guard other.structure.scheme == nil || other.structure.scheme == scheme else { return false }
        guard other.structure.port == nil || other.structure.port == port else { return false }
        return [other.host.map(hostIsCovered) ?? true, other.conditions.allHold(implies)].allHold { $0 }
    }

    /// Copies whose example `other` does not accept: one search for each demand of `other` that the example need not meet.
    func avoiding(_ other: RouteVariant) -> [SearchResult<NonPathParts>] {
        var copy = self
        if other.structure.port != nil, port == nil {
            copy.sparePort = (sparePort ?? 8079) + 1
            return [.found(copy)]
        }
        var searches: [SearchResult<NonPathParts>] = []
        func search(outside part: PatternPart) {
            searches.append(copy.withExample())
            // A regex beyond the analysis may refuse more than what was searched.
            if !part.language.isExact { searches.append(.unknown) }
            copy = self
        }
        if let host = other.host, hostIsCovered(by: host) != true {
            copy.avoidedHosts.append(host.language.upper)
            search(outside: host)
        }
        for condition in other.conditions where implies(condition) != true {
            guard let value = condition.value else { continue }
            copy.avoidedValues[condition.key, default: []].append(value.language.upper)
            search(outside: value)
        }
        return searches
    }

    private func hostIsCovered(by other: PatternPart) -> Bool? {
        if hostParts.contains(other) { return true }
        let languages = hostParts.map(\.language) + [Language(Self.hosts)]
        if Language.sharedWord(of: languages, outside: [other.language.lower]).isImpossible { return true }
        return Language.sharedWord(of: languages, outside: [other.language.upper]).example == nil ? nil : false
    }

    private func implies(_ other: RouteVariant.Condition) -> Bool? {
        conditions.filter { $0.key == other.key }.anyHolds { condition in
            guard let wanted = other.value else { return true }
            guard let value = condition.value else {
                return Language(.run(of: .anyScalar)).isCovered(by: [wanted.language])
            }
            return value.isCovered(by: wanted)
        }
    }

    private func chooseHost() -> SearchResult<Word> {
        if avoidedHosts.isEmpty {
            if hostParts.isEmpty {
                return .found(scheme == "http" || scheme == "https" ? Word(text: "example.com") : [])
            }
            if Set(hostParts).count == 1, let literal = hostParts[0].literal { return .found(literal) }
        }
        return Language.sharedWord(of: hostParts.map(\.language) + [Language(Self.hosts)], outside: avoidedHosts)
    }

    private func chooseValue(for condition: RouteVariant.Condition) -> SearchResult<Word> {
        let avoided = avoidedValues[condition.key] ?? []
        if avoided.isEmpty, let sample = condition.value.map(\.sample) ?? [] { return .found(sample) }
        return Language.sharedWord(of: [condition.value?.language ?? Language(.run(of: .anyScalar))], outside: avoided)
    }
}
