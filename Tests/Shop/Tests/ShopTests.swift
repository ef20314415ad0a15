import Foundation
import Testing

@testable import ShopApp

@MainActor @Suite(.timeLimit(.minutes(15))) struct ShopTests {
    /// What the shop prints for the last of these lines.
    private func answer(to lines: String...) async throws -> [String] {
        let shop = try Shop()
        var answer = try await shop.start()
        for line in lines { answer = await shop.respond(to: line) }
        return answer
    }

    @Test func linkPrintsTheTraceAndThenTheTree() async throws {
        let lines = try await answer(to: "shop://product/42")
        #expect(lines.first == "  received shop://product/42 [link]")
        #expect(
            lines.suffix(7) == [
                "  finished shop://product/42 [link]", "screens:", "  * tab /home > /product/42", "    tab /cart",
                "    tab /me", "page: Driver's jacket. Items in the cart: 0",
                "type: a link, or add, back, home, cart, me",
            ])
    }

    @Test func backClosesTheTopScreenOrSaysThatThereIsNone() async throws {
        #expect(try await answer(to: "shop://product/42", "back").contains("  * tab /home"))
        #expect(try await answer(to: "back").first == "  nothing to go back to")
    }

    @Test func pickersValueReachesTheBasketService() async throws {
        #expect(try await answer(to: "scarf", "add").contains("  modal /size"))
        #expect(try await answer(to: "scarf", "add", "large").contains("page: Signal scarf. Items in the cart: 1"))
        let lines = try await answer(to: "scarf", "add", "back", "add", "small", "add", "cart")
        #expect(lines.contains("page: In the cart: Signal scarf (small)"))
    }

    @Test func detourResumesAfterSigningInAndIsCancelledByLeaving() async throws {
        let link = "shop://account/orders"
        #expect(try await answer(to: link).contains("  modal /sign-in"))
        #expect(try await answer(to: link, "sign-in").contains("  * tab /me > /account/orders"))
        #expect(try await answer(to: link, "back").contains { $0.hasPrefix("  failed \(link) [link]: cancelled") })
    }

    @Test func linkLandsOnItsParentWhereverTheUserWas() async throws {
        let lines = try await answer(to: "scarf", "add", "shop://product/42?utm_source=mail")
        #expect(lines.contains("  * tab /home > /product/42") && !lines.contains("  modal /size"))
    }

    @Test func linkOpensAboveASignInThatTheCheckoutWaitsFor() async throws {
        let lines = try await answer(to: "cart", "checkout", "shop://product/42")
        #expect(lines.contains("  modal /sign-in > /product/42"))
    }

    @Test func signingOutClosesTheCheckoutInAnotherTab() async throws {
        #expect(try await answer(to: "cart", "checkout", "sign-in", "me").contains("    tab /cart > /account/checkout"))
        #expect(try await answer(to: "cart", "checkout", "sign-in", "me", "sign-out").contains("    tab /cart"))
    }

    @Test func wholePurchase() async throws {
        let lines = try await answer(to: "jacket", "add", "large", "cart", "checkout", "sign-in", "pay")
        #expect(lines.contains("page: Ordered: Driver's jacket (large)") && lines.contains("    tab /cart"))
    }

    @Test func onlySecureWebLinksFallBackToTheWeb() async throws {
        #expect(try await answer(to: "https://shop.example/a").contains("page: A web view of https://shop.example/a"))
        for (link, code) in [
            ("shop://nothing", "notFound"), ("shop://size", "notExposed"), ("shop://web", "notExposed"),
            ("shop://product/99999999999999999999", "badParameter"),
        ] {
            #expect(try await answer(to: link).contains { $0.hasPrefix("  failed \(link) [link]: \(code)") }, "\(link)")
        }
    }

    @Test(arguments: ["a\u{1B}[2J", "shop://a\u{1B}[2J", "https://shop.example/a\u{1B}[2J"])
    func controlCharactersNeverReachTheTerminal(line: String) async throws {
        let text = try await answer(to: line).joined()
        #expect(!text.unicodeScalars.contains("\u{1B}") && text.contains(/\\u\{0*1B\}/))
    }

    #if os(Linux)
        private func run(_ arguments: [String], input: [UInt8] = []) throws -> (text: String, status: Int32) {
            let (process, feed, drain) = (Process(), Pipe(), Pipe())
            process.executableURL = Bundle.main.bundleURL.appending(path: "switchyard-shop")
            (process.arguments, process.standardInput) = (arguments, feed)
            (process.standardOutput, process.standardError) = (drain, drain)
            try feed.fileHandleForWriting.write(contentsOf: input)
            try feed.fileHandleForWriting.close()
            try process.run()
            let output = drain.fileHandleForReading.readDataToEndOfFile()
            process.waitUntilExit()
            return (String(decoding: output, as: UTF8.self), process.terminationStatus)
        }

        @Test func executableTakesAPipeOrArguments() throws {
            let piped = try run([], input: Array("shop://product/42\r\n\n back \nquit\ncart\n".utf8))
            #expect(piped.status == 0 && piped.text.contains("* tab /home > /product/42\n"))
            #expect(try piped.text == run(["shop://product/42", "back", "quit"]).text)
            #expect(try run([], input: Array("shop://a".utf8) + [0xFF]).text.contains("refused: "))
            #expect(try run(["--help"]).text.hasPrefix("usage: "))
            #expect(try run(["--nonsense"]).status == 2)
        }
    #endif
}
