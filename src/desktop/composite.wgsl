// Lays the page over the scenery.

const BAND = 48.0;

struct Framing {
    corner: vec2f,
    scale: f32,
    light: f32,
}

@group(0) @binding(0) var page: texture_2d<f32>;
@group(0) @binding(1) var scenery: texture_2d<f32>;
@group(0) @binding(2) var<uniform> framing: Framing;

fn wrap(whole: f32, period: f32) -> f32 {
    return whole - floor((whole + 0.5) / period) * period;
}

@fragment
fn fragment(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let size = vec2f(textureDimensions(scenery));
    let art = floor(pixel.xy / framing.scale) + framing.corner;
    // The scenery repeats sideways, and its top and bottom bands repeat up and down.
    var y = art.y;
    if y < 0.0 {
        y = wrap(y, BAND);
    } else if y >= size.y {
        y = size.y - BAND + wrap(y - size.y, BAND);
    }
    let behind = textureLoad(scenery, vec2i(vec2f(wrap(art.x, size.x), y)), 0);
    let front = textureLoad(page, vec2i(pixel.xy), 0);
    return vec4f(front.rgb + behind.rgb * framing.light * (1.0 - front.a), 1.0);
}
