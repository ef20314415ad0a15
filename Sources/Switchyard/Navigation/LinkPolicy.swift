import SwitchyardMatcher

/// How a navigator treats requests from outside the app. A new policy changes nothing.
///
/// No policy dismisses a detour that a request waits for. The link then opens above it.
public struct LinkPolicy: Hashable, Sendable {
    /// The options that hold where the redirect, the call and the route state none.
    ///
    /// `launch: .rebuild` holds here only for a route whose parents the source can reach. Any other is launched as
    /// usual.
    public var options: Options
    /// Whether modal layers are dismissed before a new screen is shown.
    public var dismissesModals: Bool
    /// Whether a screen goes to the tab that owns it: the one that starts with its nearest parent, or else with the
    /// longest beginning of its path, as `/account` owns `/account/orders`. The tab `/` owns nothing by its path.
    public var selectsOwningTab: Bool
    /// The query keys that do not count when a request's URL is compared with a screen's. A last `*` stands for any
    /// rest.
    public var ignoredKeys: Set<String>

    /// Creates a policy.
    public init(
        options: Options = Options(), dismissesModals: Bool = false, selectsOwningTab: Bool = false,
        ignoredKeys: Set<String> = []
    ) {
        self.options = options
        self.dismissesModals = dismissesModals
        self.selectsOwningTab = selectsOwningTab
        self.ignoredKeys = ignoredKeys
    }

    /// Rebuilds parents, dismisses modals, selects the owning tab and ignores the common tracking keys.
    public static let recommended: LinkPolicy = LinkPolicy(
        options: Options(launch: .rebuild), dismissesModals: true, selectsOwningTab: true,
        ignoredKeys: ["utm_*", "gclid", "fbclid", "msclkid", "mc_cid", "mc_eid"])

    /// Whether a pair of a query counts when two screens are compared.
    func counts(_ pair: RouteParameter) -> Bool {
        !ignoredKeys.contains { $0.hasSuffix("*") ? pair.name.hasPrefix($0.dropLast()) : pair.name == $0 }
    }

    /// A waiting link always survives a reset.
    @available(*, unavailable, message: "a waiting link now always survives a reset; remove survivesReset")
    public var survivesReset: Bool {
        get { fatalError() }
        set { fatalError() }
    }

    /// A waiting link always survives a reset.
    @available(*, unavailable, message: "a waiting link now always survives a reset; remove survivesReset")
    public init(
        options: Options = Options(), dismissesModals: Bool = false, selectsOwningTab: Bool = false,
        ignoredKeys: Set<String> = [], survivesReset: Bool
    ) { fatalError() }
}
