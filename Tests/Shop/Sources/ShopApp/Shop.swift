import ShopInterface
import Switchyard

/// The example app. It answers each line that the user types with lines to print.
@MainActor
final class Shop {
    private static let tabs: KeyValuePairs<String, any Route> = ["home": Home(), "cart": Cart(), "me": Account()]

    private let host: MemoryHost = MemoryHost()
    private let navigator: Navigator
    private var trace: [String] = []

    init() throws(RoutingError) {
        let router = Router(origins: ["shop:", "https://shop.example"])
        // The build plugin writes this list from the modules of this target and of those that it depends on.
        try router.register(RouteModules.all)
        navigator = Navigator(router: router, host: host)
        navigator.setLinkPolicy(.recommended)
    }

    func start() async throws(RoutingError) -> [String] {
        try await navigator.start(tabs: Self.tabs.map { $0.value })
        navigator.router.onTrace = { [weak self] in self?.trace.append($0.description) }
        return report()
    }

    func respond(to line: String) async -> [String] {
        if let button = page?.buttons.first(where: { $0.key == line }) {
            press(button.value)
        } else if let tab = Self.tabs.first(where: { $0.key == line }) {
            press { try await self.navigator.select(tab.value) }
        } else if line == "back" {
            press { if try await !self.navigator.back() { self.trace.append("nothing to go back to") } }
        } else if line.contains(":") || line.contains("/") {
            navigator.receive(line, source: .link)
        } else {
            return ["\"\(line.terminalSafe)\" is not a link, nor one of: \(words.joined(separator: ", "))"]
        }
        await navigator.idle()
        return report()
    }

    private var page: Page? {
        host.topContent as? Page
    }

    private var words: [String] {
        (page?.buttons.map { $0.key } ?? []) + ["back"] + Self.tabs.map { $0.key }
    }

    /// The action gets a task of its own, as it may wait for a later line. A request that fails tells the trace why.
    private func press(_ action: @escaping Page.Action) {
        Task { try? await action() }
    }

    /// The trace since the last report, the tree, and the page that is on top.
    private func report() -> [String] {
        var lines = trace.map { "  \($0)" } + ["screens:"]
        trace = []
        for (depth, layer) in navigator.tree.layers.enumerated() {
            for (index, stack) in layer.stacks.enumerated() {
                let label = depth > 0 ? "modal" : index == layer.selection ? "* tab" : "  tab"
                lines.append("  \(label) " + stack.screens.map { $0.url ?? "?" }.joined(separator: " > "))
            }
        }
        lines += ["page: \(page?.text() ?? "")", "type: a link, or \(words.joined(separator: ", "))"]
        return lines.map(\.terminalSafe)
    }
}
