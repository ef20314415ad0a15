import SwitchyardMatcher
import SwitchyardTooling

/// Where a route fails to match a URL.
package struct NearMiss {
    /// A way to read the URL, and what a pattern must name to be tried on it.
    typealias Reading = (parts: URLParts, demand: URLReading.Demand)

    /// How far each sort of failure puts a route from a URL.
    private enum Cost: Int {
        case method = 1
        case trailingSlash = 2
        case constraint = 3
        case detail = 4
        case length = 8
        case mismatch = 12
    }

    /// Each literal segment or host that agrees brings a route this much nearer.
    private static let literalCredit: Int = 3

    package let route: Int
    /// What does not match, in the order of the URL's parts. A wrong method comes last.
    package private(set) var failures: [String] = []
    private(set) var distance: Int = 0
    /// Whether the part that is being compared matches in any ASCII case, as only a path can.
    private var ignoresCase: Bool = false

    /// The miss of the route's nearest variant in its nearest reading, or nil if the route matches.
    init?(_ entry: RouteEntry<Int>, readings: [Reading], method: RequestMethod?, ignoresCase: Bool) {
        let misses = entry.pattern.structure.variants.flatMap { variant in
            readings.filter { $0.demand != .host || variant.host != nil }.map {
                NearMiss(variant, route: entry.value, reading: $0, ignoresCase: ignoresCase)
            }
        }
        guard let best = misses.first(where: { $0.failures.isEmpty }) ?? misses.min(by: { $0.distance < $1.distance })
        else {
            return nil
        }
        self = best
        if let method, let own = entry.method, own != method {
            fail(.method, "method: takes \(own.name), not \(method.name)")
        }
        if failures.isEmpty { return nil }
    }

    private init(_ variant: PatternStructure, route: Int, reading: Reading, ignoresCase: Bool) {
        let url = reading.parts
        self.route = route
        if reading.demand == .scheme, variant.scheme == nil {
            fail(.detail, "origin: the URL is from none of the origins, so a pattern must name its scheme")
        }
        if let scheme = variant.scheme, scheme != url.scheme {
            fail(.detail, "scheme: expected '\(scheme)', found \(url.scheme.map(Self.quoted) ?? "none")")
        }
        if let host = variant.host { compare([host], with: [url.host], at: "host") }
        if let port = variant.port, port != url.effectivePort {
            fail(.detail, "port: expected \(port), found \(url.effectivePort.map(String.init) ?? "none")")
        }
        self.ignoresCase = ignoresCase
        comparePaths(variant.segments, url.segments)
        self.ignoresCase = false
        for condition in variant.conditions {
            var direct = DirectMatcher()
            guard direct.parameters(of: condition, in: url.query) == nil else { continue }
            if let value = condition.value, let found = url.query[condition.key] {
                compare([[value]], with: [found], at: "query key '\(condition.key)'", costingAtMost: .detail)
            } else {
                fail(.detail, "query: the key '\(condition.key)' is missing")
            }
        }
    }

    private mutating func comparePaths(_ wanted: [[PatternPiece]], _ found: [String]) {
        for index in 0..<min(wanted.count, found.count) {
            guard !wanted[index].contains(where: \.crossesSlashes) else {
                return compare(wanted[index...], with: found[index...], at: "from segment \(index + 1)")
            }
            compare([wanted[index]], with: [found[index]], at: "segment \(index + 1)")
        }
        let extra = found.dropFirst(wanted.count)
        let missing = wanted.dropFirst(found.count)
        if extra == [""] {
            fail(.trailingSlash, "segment \(found.count): the URL has a trailing slash and the route has none")
        } else if missing == [[]] {
            fail(.trailingSlash, "segment \(wanted.count): the route has a trailing slash and the URL has none")
        } else if !extra.isEmpty {
            let rest = Self.quoted("/" + extra.joined(separator: "/"))
            fail(
                .length, times: extra.count,
                "segment \(wanted.count + 1): the route ends, and the URL goes on with \(rest)")
        } else if !missing.isEmpty {
            let rest = Self.quoted("/" + Self.text(of: missing))
            fail(
                .length, times: missing.count,
                "segment \(found.count + 1): the URL ends, and the route goes on with \(rest)")
        }
    }

    private mutating func compare(
        _ wanted: ArraySlice<[PatternPiece]>, with found: ArraySlice<String>, at place: String,
        costingAtMost limit: Cost = .mismatch
    ) {
        let isLiteral = wanted.allSatisfy { $0.literal != nil }
        let expected = Self.text(of: wanted)
        let actual = found.joined(separator: "/")
        var direct = DirectMatcher(ignoringCase: ignoresCase)
        let texts = [expected, actual].map { ignoresCase ? $0.asciiLowercased : $0 }
        if isLiteral ? texts[0].utf8.elementsEqual(texts[1].utf8) : direct.parameters(of: wanted, in: found) != nil {
            if isLiteral { distance -= Self.literalCredit }
            return
        }
        if direct.isRefused { return fail(limit, "\(place): matching \(Self.quoted(expected)) takes too much work") }
        if !isLiteral, let refusal = refusedValue(wanted, found) {
            return fail(.constraint, "\(place): \(refusal)")
        }

        var message = "\(place): expected \(expected.isEmpty ? "nothing" : Self.quoted(expected))"
        message += ", found \(actual.isEmpty ? "nothing" : Self.quoted(actual))"
        if isLiteral, expected == actual { return fail(.detail, message + " (in another Unicode normal form)") }
        if isLiteral, expected.utf8.count == actual.utf8.count, expected.lowercased() == actual.lowercased() {
            return fail(.constraint, message + " (letter case counts)")
        }
        let slips = min(expected.utf8.count / 3, 2)
        let isTypo =
            isLiteral && abs(expected.utf8.count - actual.utf8.count) <= slips
            && expected.editDistance(to: actual) <= slips
        fail(isTypo ? .detail : limit, message)
    }

    /// If the text fits but for the constraints, the first of them that refuses its value.
    private func refusedValue(_ wanted: ArraySlice<[PatternPiece]>, _ found: ArraySlice<String>) -> String? {
        var parameters: [PatternParameter] = []
        let relaxed: [[PatternPiece]] = wanted.map { pieces in
            pieces.map { piece in
                guard case .parameter(var parameter) = piece else { return piece }
                parameters.append(parameter)
                parameter.name = "_"
                parameter.constraint = nil
                return .parameter(parameter)
            }
        }
        var direct = DirectMatcher(ignoringCase: ignoresCase)
        for (parameter, found) in zip(parameters, direct.parameters(of: relaxed[...], in: found) ?? []) {
            guard let constraint = parameter.constraint, constraint.accepts(found.value) == false else { continue }
            let owner = parameter.name.map { " of '\($0)'" } ?? ""
            return "the constraint '\(constraint.source)'\(owner) refuses \(Self.quoted(found.value))"
        }
        return nil
    }

    private mutating func fail(_ cost: Cost, times: Int = 1, _ message: String) {
        distance += cost.rawValue * times
        failures.append(message)
    }

    private static func quoted(_ text: String) -> String { "'\(text.cut(to: 200))'" }

    private static func text(of segments: ArraySlice<[PatternPiece]>) -> String {
        segments.map { $0.map(text).joined() }.joined(separator: "/")
    }

    private static func text(of piece: PatternPiece) -> String {
        switch piece {
        case .literal(let text):
            return text
        case .parameter(let parameter):
            if let constraint = parameter.constraint { return "{\(parameter.name ?? ""):\(constraint.source)}" }
            return parameter.name.map { "{\(parameter.kind == .catchAll ? "*" : "")\($0)}" } ?? "*"
        }
    }
}
