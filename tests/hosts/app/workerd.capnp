using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (services = [(name = "app", worker = (
  compatibilityDate = "2025-01-01",
  modules = [
    (name = "workerd.js", esModule = embed "workerd/workerd.js"),
    (name = "ninefold.wasm", wasm = embed "workerd/ninefold.wasm"),
    (name = "core.wasm", wasm = embed "workerd/core.wasm"),
    (name = "picture.wasm", wasm = embed "workerd/picture.wasm"),
  ],
))]);
