#version 450
layout(binding = 0) uniform texture2D albedo;
layout(binding = 1) uniform texture2D bumps;
layout(binding = 2) uniform sampler filtering;
struct Light { vec3 place; vec3 colour; };
layout(binding = 3) readonly buffer Lights { Light lights[]; };
layout(push_constant) uniform Push { vec3 eye; };
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 result;

void main() {
  vec3 base = texture(sampler2D(albedo, filtering), uv * 6).xyz;
  vec3 normal = normalize(texture(sampler2D(bumps, filtering), uv * 3).xyz + vec3(-0.5, -0.5, 1));
  vec3 place = vec3(uv, 0);
  vec3 toEye = normalize(eye - place);
  vec3 sum = base * 0.05;
  for (int i = 0; i < lights.length(); i++) {
    vec3 toLight = lights[i].place - place;
    vec3 direction = normalize(toLight);
    float diffuse = max(dot(normal, direction), 0);
    float specular = pow(max(dot(normal, normalize(direction + toEye)), 0), 48);
    sum += (base * diffuse + specular) * lights[i].colour / (1 + 20 * dot(toLight, toLight));
  }
  result = vec4(pow(sum, vec3(1 / 2.2)), 1);
}
