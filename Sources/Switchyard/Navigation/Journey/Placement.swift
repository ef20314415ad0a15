/// The options of one request at one destination, merged from all sources and with any `Options.deciding` run.
@MainActor
struct Placement {
    var policy: LinkPolicy = LinkPolicy()
    /// What the redirects, the call and the route state.
    var stated: Options
    /// The stated options over those of the policy.
    var options: Options
}

extension Placement {
    /// A redirect that `recheck` follows has no call behind it, and follows no policy.
    init(of resolution: Resolution, on passage: Passage, for order: Order? = nil, in parts: NavigatorParts) {
        let request = resolution.request
        if let order, order.verb != .recheck { policy = parts.linkPolicy(for: request.source) }
        let merged = passage.redirectOptions.overriding(order?.options ?? Options())
            .overriding(resolution.builder?.options ?? Options())
        stated = merged.decided(for: request) { parts.sourceScreen(merged.from) }
        options = stated.overriding(policy.options.decided(for: request) { parts.sourceScreen(merged.from) })
    }
}
