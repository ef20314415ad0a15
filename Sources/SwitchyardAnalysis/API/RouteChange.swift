import SwitchyardMatcher
import SwitchyardRouter
import SwitchyardTooling

/// A URL that a ``RouteDiff`` found to go elsewhere than it did.
public struct RouteChange: Sendable, CustomStringConvertible {
    /// The sorts of change. Later releases may add more.
    public struct Kind: Hashable, Sendable, CustomStringConvertible {
        /// A URL of the old pattern now matches nothing.
        public static let lost: Kind = Kind(description: "lost")
        /// A URL of the old pattern goes to one that differs in more than its parameters' names and constraints.
        public static let rerouted: Kind = Kind(description: "rerouted")
        /// The new pattern takes a URL that matched nothing.
        public static let added: Kind = Kind(description: "added")

        /// The kind's name, as `switchyard diff` prints it.
        public let description: String
    }

    /// The sort of change.
    public let kind: Kind
    /// A URL that shows it.
    public let url: String
    /// The pattern that took the URL, with its line in the route file as the value.
    public let old: RouteEntry<Int>?
    /// The pattern that takes it now, with its route as the value.
    public let new: RouteEntry<RouteInfo>?
    /// The patterns and the URL, in words that may change between releases.
    public let description: String

    init(_ change: TableChange, old: [RouteFile.Route], new: [RouteEntry<RouteInfo>]) {
        kind = change.kind
        url = change.url
        self.old = change.old.map { RouteEntry(old[$0].pattern, priority: old[$0].priority, value: old[$0].line) }
        self.new = change.new.map { new[$0] }
        let message = change.message(
            old: { "'\(old[$0].pattern)' (line \(old[$0].line))" },
            new: { "'\(new[$0].pattern)' (\(new[$0].value.location))" })
        description = "\(kind): \(message) (example: \(url))".terminalSafe
    }
}
