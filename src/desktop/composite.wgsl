// Lays the page over the scenery.

struct Framing {
    corner: vec2f,
    scale: f32,
    light: f32,
}

@group(0) @binding(0) var page: texture_2d<f32>;
@group(0) @binding(1) var scenery: texture_2d<f32>;
@group(0) @binding(2) var<uniform> framing: Framing;

@fragment
fn fragment(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let size = vec2f(textureDimensions(scenery));
    let art = floor(pixel.xy / framing.scale) + framing.corner;
    // The scenery repeats sideways, and its first and last rows run on.
    let x = art.x - floor((art.x + 0.5) / size.x) * size.x;
    let behind = textureLoad(scenery, vec2i(vec2f(x, clamp(art.y, 0.0, size.y - 1.0))), 0);
    let front = textureLoad(page, vec2i(pixel.xy), 0);
    return vec4f(front.rgb + behind.rgb * framing.light * (1.0 - front.a), 1.0);
}
