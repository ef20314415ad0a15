import Foundation
import Switchyard
import Testing

/// A guard reads what the handler gets, and applies when in doubt.
@MainActor
struct GuardReadingTests {
    @Test(
        "A guard that denies a name stops every link that hands it to the handler",
        arguments: [
            (["/repo/{name:.+}/blob/{file:.+}"], "/repo/{name:.+}/blob/{file:.+}", "/repo/secret/blob/x%2Fblob%2Fy"),
            (["/file/{name}.{ext}", "/f/{name}/{ext}"], "/file/{name}.{ext}", "/f/secret/tar.gz"),
            (["/user/by/{name}", "/user/{name}/posts"], "/user/{name}/{*rest}", "/user/secret/posts"),
            // The same where the guard has a name of its own for the place.
            (["/repo/{r:.+}/blob/{file:.+}"], "/repo/{name:.+}/blob/{f:.+}", "/repo/secret/blob/x%2Fblob%2Fy"),
            (["/file/{n}.{ext}", "/f/{n}/{ext}"], "/file/{name}.{e}", "/f/secret/tar.gz"),
            (["/user/by/{n}", "/user/{n}/posts"], "/user/{name}/{*rest}", "/user/by/secret"),
            (["/file/{whole}"], "/file/{name}.{ext}", "/file/secret.tar.gz"),
            (["/repo/{*all}"], "/repo/{name:.+}/blob/{file:.+}", "/repo/secret/blob/x/blob/y"),
        ] as [([String], String, String)])
    func deniedName(patterns: [String], guarded: String, link: String) async throws {
        let readers: [(RouteRequest) throws -> String?] = [
            { $0["name"] }, { $0.parameters["name"] }, { try $0.value("name", as: String.self) },
            { try $0.value("name", as: String?.self) }, { $0.raw("name") },
        ]
        for read in readers {
            let router = Router()
            try router.action(patterns[0], aliases: Array(patterns.dropFirst()), exposed: .links) { _ in "in" }
            try router.intercept(guarded) { try read($0) == "secret" ? .deny : .proceed }
            for query in ["", "?name=public"] {
                #expect(await router.outcome(link + query, from: .link) == "!denied")
            }
            #expect(await router.outcome(link.replacing("secret", with: "public"), from: .link) == "in")
        }
    }

    @Test("The query gives an untyped handler no value for a parameter that its guards would read as nil")
    func queryDoesNotFillParameters() async throws {
        let router = Router()
        let read: @MainActor (RouteRequest) throws -> String = {
            try "\($0.value("id") ?? "none") \($0.value("page") ?? 1)"
        }
        try router.action("/user/{id}", aliases: ["/me"], exposed: .links, perform: read)
        try router.action(regex: #"^/member(?:/(?<id>\d+))?"#, exposed: .links, perform: read)
        for (link, expected) in [
            ("/user/7?id=secret&page=2", "7 2"), ("/me?id=secret&page=2", "none 2"),
            ("/member/7?id=secret", "7 1"), ("/member?id=secret&page=2", "none 2"),
        ] {
            #expect(await router.outcome(link, from: .link) == expected)
        }
    }

    @Test("A request that starts over after a guard's own result still meets its after-interceptors")
    func startingOver() async throws {
        let router = Router()
        let finishes = Cell(true)
        try router.action("/a") { _ in "in" }
        router.intercept { _ in finishes.value ? .finish("early") : .proceed }
        router.interceptAfter(decide: { _, _ in .deny })
        let passage = Passage(Destination("/a"), source: .app, in: router)
        _ = try await passage.admit()
        finishes.value = false
        _ = try await passage.admit()
        var code: RoutingError.Code?
        do {
            _ = try await passage.conclude(.success("in"), mayReplace: true, recovers: false)
        } catch {
            code = error.code
        }
        #expect(code == .denied)
    }

    @Test("A guard's typed reading of a name is the handler's value, whatever the URL says")
    func typedReading() async throws {
        struct Orders: Route {
            typealias Output = String
            static let pattern = "/orders/{id}"
            static let aliases = ["/mine"]
            static let defaults = ["id": 1, "page": 3]
            var id: Int
            var page: Int
            var tags: [Int]
        }
        let router = Router(reading: .forgivingOptionals)
        let seen = Cell("")
        try router.action(Orders.self, exposed: .links) { _ in "in" }
        try router.intercept("/orders/{number}?tags={tags}") { request in
            let texts: [String] = try ["id", "number", "page"].map { try request.value($0) }
            seen.value = "\(texts.joined(separator: " ")) \(try request.value("tags", as: [Int].self))"
            return .proceed
        }
        #expect(await router.outcome("/orders/007?number=9&page=x&tags=1&tags=2", from: .link) == "in")
        #expect(seen.value == "7 7 3 [1, 2]")
        #expect(await router.outcome("/mine?number=9&tags=4", from: .link) == "in")
        #expect(seen.value == "1 1 3 [4]")
    }

    @Test("A guard runs once unless a value that it reads can be read in several ways")
    func askedOnce() async throws {
        let (router, seen) = (Router(), Cell<[String]>([]))
        try router.action("/user/{id}", aliases: ["/u/{id}"]) { _ in "in" }
        for (pattern, name) in [("/{*all}", "id"), ("/{a}/{*b}", "b"), ("/{c}/{*d}", "c")] {
            try router.intercept(pattern) {
                seen.value.append("\(name)=\($0[name] ?? "")")
                return .proceed
            }
        }
        #expect(await router.outcome("/u/7") == "in")
        #expect(seen.value == ["id=7", "b=7", "c=user", "c=u"])
    }

    @Test("A guard that reads each element of a list must agree to each")
    func lists() async throws {
        struct Delete: Route {
            typealias Output = String
            static let pattern = "/delete"
            var ids: [Int]
        }
        let router = Router()
        try router.action(Delete.self, exposed: .links) { _ in "in" }
        try router.intercept("/delete?ids={id}") { $0["id"] == "7" ? .deny : .proceed }
        for query in ["ids=1&ids=007", "ids[]=1&ids[]=7", "ids=1&ids%5B%5D=7"] {
            #expect(await router.outcome("/delete?" + query, from: .link) == "!denied", "\(query)")
        }
        #expect(await router.outcome("/delete?ids=1&ids=8", from: .link) == "in")
    }

    @Test("A link that a guard can read in too many ways is refused")
    func tooManyReadings() async throws {
        let router = Router()
        try router.answer("/{*all}", "in")
        try router.intercept("/{a:.+}/{b:.+}") { $0["a"] == "secret" ? .deny : .proceed }
        #expect(await router.outcome(String(repeating: "/x", count: 30)) == "in")
        #expect(await router.outcome(String(repeating: "/x", count: 3_000)) == "!refused")
    }

    @Test("A missing value satisfies a guard's parameter, and no literal")
    func missingValues() async throws {
        for (guarded, outcome) in [("/user/0", "in"), ("/user/{n:[a-z]+}", "!denied"), ("/user/{n}.json", "in")] {
            let router = Router()
            try router.action("/user/{id}", aliases: ["/me"]) { _ in "in" }
            try router.intercept(guarded) { _ in .deny }
            #expect(await router.outcome("/me") == outcome, "\(guarded)")
        }
    }

    private struct Unwritable: Codable {
        init(from decoder: any Decoder) {}
        func encode(to encoder: any Encoder) throws { throw Oops() }
    }

    @Test("A value that cannot be encoded turns no guard off")
    func encodingFails() async throws {
        struct User: Route {
            typealias Output = String
            static let pattern = "/user/{id}"
            var sort: Unwritable?
            var id: Int
        }
        struct Mute: Route {
            typealias Output = String
            static let pattern = "/mute/{id}"
            var id: Int
            func encode(to encoder: any Encoder) throws { throw Oops() }
        }
        for guarded in ["/*/7", "/*/{n}", "/{*all}"] {
            let router = Router()
            try router.action(User.self) { _ in "in" }
            try router.action(Mute.self) { _ in "in" }
            try router.intercept(guarded) { guarded == "/*/7" || ($0["n"] ?? $0["id"]) == "7" ? .deny : .proceed }
            for path in ["user", "mute"] {
                #expect(await router.outcome("/\(path)/007?sort=x") == "!denied", "\(guarded)")
                #expect(await router.outcome("/\(path)/008?sort=x") == "in", "\(guarded)")
            }
        }
    }

    @Test("A route that gets the whole of a hash link meets the guards of the path before the hash")
    func pathBeforeTheHash() async throws {
        let routes: [@MainActor (Router) throws -> Registration] = [
            { try $0.action(regex: ".", exposed: .links) { $0.url } },
            { try $0.action("https://*", exposed: .links) { $0.url } },
        ]
        for register in routes {
            let router = Router(origins: ["https://site"], reading: .hashRoutes)
            _ = try register(router)
            for guarded in ["/admin/{*rest}", "/"] { try router.intercept(guarded) { _ in .deny } }
            for path in ["/admin/users#/a", "/#/admin/users"] {
                #expect(await router.outcome("https://site" + path, from: .link) == "!denied")
            }
            #expect(await router.outcome("https://site/#/help", from: .link) == "https://site/#/help")
        }
    }

    @Test("A route without a pattern meets the guards that name its link's scheme and host")
    func anywhere() async throws {
        let router = Router()
        try router.action(regex: ".") { _ in "in" }
        try router.intercept("other://host/a/*") { _ in .deny }
        #expect(await [router.outcome("other://host/a/b"), router.outcome("other://else/a/b")] == ["!denied", "in"])
    }

    @Test("A guard on an outer set runs for a nested set that registered itself", arguments: ["/settings", "/other"])
    func outerSet(prefix: String) async throws {
        let (router, seen) = (Router(), Cell<[Mail]>([]))
        try router.group(prefix) { try $0.screen(MailSettings.self, exposed: .links) { _, _ in "in" } }
        router.intercept(Mail.self) { link, _ in
            seen.value.append(link)
            return .deny
        }
        try await failure(.denied) { try await router.make(prefix + "/privacy?level=2", source: .link) }
        try await failure(.denied) { try await router.make(MailSettings.privacy(level: 2)) }
        if prefix == "/settings" {
            try await failure(.denied) { try await router.make(Mail.settings(.privacy(level: 2))) }
        }
        #expect(seen.value.allSatisfy { $0 == .settings(.privacy(level: 2)) })
    }

    @Test("A typed guard runs for whatever takes over its type's URLs", arguments: 0..<4)
    func takenOver(way: Int) async throws {
        let router = Router()
        try router.group("/v2") { group in
            try group.action(Profile.self, exposed: .links) { _ in "own" }
            switch way {
            case 0: try group.answer("/{*any}", "other", exposed: .links, priority: 1)
            case 1: try group.answer(#"/user/<n:\d+>"#, "other", exposed: .links, onConflict: .replace)
            case 2: try group.answer(#"/user/<n:\d+>"#, "other", exposed: .links, when: { _ in true })
            default: try router.action(regex: "/user/", exposed: .links, priority: 1) { _ in "other" }
            }
        }
        router.intercept(Profile.self) { profile, _ in profile.id == 7 ? .deny : .proceed }
        for link in ["/v2/user/7", "/v2/user/007?tab=unknown"] {
            #expect(await router.outcome(link, from: .link) == "!denied", "\(link)")
        }
        #expect(await router.outcome("/v2/user/8", from: .link) == "other")
        if way == 0 { try await failure(.denied) { try await router.call(Profile(id: 7)) } }
    }

    @Test("A typed guard leaves alone a more specific route, and a URL that is not its type's")
    func notTakenOver() async throws {
        struct Section: Route {
            static let pattern = "/account/{name}"
            var name: String
        }
        let router = Router()
        try router.action(Section.self) { _ in }
        try router.action(Profile.self) { _ in "own" }
        try router.answer("/account/sign-in", "in")
        try router.answer("/u/{word}", "in", priority: 1)
        router.intercept(Section.self) { _, _ in .deny }
        router.intercept(Profile.self) { _, _ in .deny }
        #expect(await [router.outcome("/account/sign-in"), router.outcome("/u/me")] == ["in", "in"])
    }

    @Test("A case without a pattern meets the guards of its set and of the place where that lies")
    func casesWithoutPatterns() async throws {
        enum Inner: RouteSet {
            case shown, hidden
            static let patterns = ["shown": "/shown"]
        }
        enum Outer: RouteSet {
            case account(Inner)
            case loose(Profile)
            static let patterns = ["account": "/account"]
        }
        let guards: [(@MainActor (Router) throws -> Registration, Outer)] = [
            ({ try $0.intercept("/account/*") { _ in .deny } }, .account(.hidden)),
            ({ $0.intercept(Inner.self) { _, _ in .deny } }, .account(.hidden)),
            ({ $0.intercept(Profile.self) { _, _ in .deny } }, .loose(Profile(id: 1))),
        ]
        for (add, value) in guards {
            let router = Router()
            try router.action(Outer.self) { _ in }
            try router.intercept("/elsewhere/*") { _ in .deny }
            try await router.call(value)
            _ = try add(router)
            try await failure(.denied) { try await router.call(value) }
        }
    }

    @Test("A long link of accented letters is compared, however many guards there are")
    func longAccents() async throws {
        let router = Router()
        try router.answer("/vault/{name}", "in", exposed: .links)
        for number in 0..<5 { try router.intercept("/vault/café\(number)") { _ in .deny } }
        #expect(await router.outcome("/vault/" + String(repeating: "é", count: 50_000), from: .link) == "in")
    }
}
