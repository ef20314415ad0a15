#if SWITCHYARD_HOST_APP || SWITCHYARD_STAND_INS
    import SwiftUI
    import Switchyard
    import SwitchyardUIKit
    import Testing
    import UIKit

    /// The examples of README.md.
    @MainActor @Suite(.timeLimit(.minutes(15))) struct ReadmeTests {
        @Test("The README's matcher prints what its comment says")
        func matcher() throws {
            var printed: [String] = []
            func print(_ items: String...) { printed = items }

            var builder = RouteTable<String>.Builder()
            try builder.add(#"/user/<id:\d+>"#, value: "profile")
            let table = try builder.compile()
            if let match = table.match("/user/42?tab=posts") {
                print(match.value, match["id"] ?? "", match.query["tab"] ?? "")  // profile 42 posts
            }
            #expect(printed == ["profile", "42", "posts"])
        }

        @Test("The README's navigator pushes a link's screen, and its parser reads and writes the link")
        func parserAndNavigator() async throws {
            let window = await makeWindow()

            struct Product: Route {
                static let pattern = "/product/{id}"
                var id: Int
            }
            let router = Router(origins: ["shop:"])
            try router.screen("/home") { _, _ in Text("Home") }
            try router.screen(Product.self, exposed: [.links]) { product, _ in Text("Product \(product.id)") }
            let navigator = Navigator(router: router, host: UIKitHost(window))
            navigator.setLinkPolicy(.recommended)
            try await navigator.start(in: "/home", source: .app)
            navigator.receive("shop://product/42", source: .link)  // pushes "Product 42"
            await navigator.idle()
            #expect(navigator.tree.description == "[/home > /product/42]")
            #if SWITCHYARD_STAND_INS
                #expect(window.frontFrame?.texts == ["Product 42"])
            #endif

            let parser = try RouteParser<Product>(origins: ["shop:", "https://shop.example"])
            let product = try parser.parse("shop://product/42")  // Product(id: 42)
            let path = try parser.url(for: Product(id: 7))  // "/product/7"
            #expect(product.id == 42 && path == "/product/7")
        }
    }
#endif
