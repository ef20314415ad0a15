import Switchyard

// The examples of docs/modules.md.

struct ProfileModule: RouteModule {
    private struct Profile: Route {
        static let pattern = "/user/{id:int}"
        var id: Int
    }

    func register(in group: RouteGroup) throws {
        try group.screen(Profile.self, exposed: .links) { profile, _ in "The profile of user \(profile.id)" }
    }
}

// switchyard:ignore because the app makes it with a key
struct PaymentModule: RouteModule {
    let key: String

    func register(in group: RouteGroup) throws {
        try group.action("/pay") { [key] _ in "paid with \(key)" }
    }
}

@MainActor
public func registerFeatures(with router: Router) throws {
    try router.register(RouteModules.all)
}
