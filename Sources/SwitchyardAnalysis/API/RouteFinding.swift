import SwitchyardMatcher
import SwitchyardTooling

/// One thing that a ``RouteCheck`` found wrong with a route.
public struct RouteFinding<Value>: CustomStringConvertible {
    /// The sort of fault.
    public let kind: RouteFindingKind
    /// Whether the route can never win. Other findings are warnings.
    public let isError: Bool
    /// The route that loses, or that the remark is about.
    public let route: RouteEntry<Value>
    /// The route that it loses to. Most remarks on style have none.
    public let other: RouteEntry<Value>?
    /// A URL that both routes match, if there are two.
    public let url: String?
    /// The method to look ``url`` up with, if it needs one.
    public let method: RequestMethod?
    /// The routes, the fault and the cure, in words that may change between releases.
    public let description: String

    init(_ finding: TableFinding, entries: [RouteEntry<Value>], subject: String) {
        kind = finding.kind
        isError = finding.isError
        route = entries[finding.route]
        other = finding.other.map { entries[$0] }
        url = finding.url
        method = finding.method
        let example = finding.request.map { " (example: \($0))" } ?? ""
        description = "\(kind): \(subject): \(finding.message)\(example)".terminalSafe
    }
}

extension RouteFinding: Sendable where Value: Sendable {}

/// The sorts of ``RouteFinding``. Later releases may add more.
public struct RouteFindingKind: Hashable, Sendable, CustomStringConvertible {
    /// The route is the same as the other, apart from how it is written and the names of its parameters.
    public static let duplicate: RouteFindingKind = RouteFindingKind(description: "duplicate")
    /// The other route matches all of this one's URLs, and comes first for each.
    public static let unreachable: RouteFindingKind = RouteFindingKind(description: "unreachable")
    /// Both routes match the URL, and only the order of registration decides between them.
    public static let ambiguous: RouteFindingKind = RouteFindingKind(description: "ambiguous")
    /// The route is valid, but probably not what was meant.
    public static let style: RouteFindingKind = RouteFindingKind(description: "style")
    /// A constraint works here, but would not load, or would mean something else, on another platform.
    public static let portability: RouteFindingKind = RouteFindingKind(description: "portability")

    /// The kind's name, as `switchyard check` prints it.
    public let description: String
}
