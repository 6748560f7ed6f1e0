xa0f99a7: {rule: 205.1a, reason: "“It's a Food artifact” sets the copy's artifact types, so it is no longer an Equipment."}
xa2ed7b9: {rule: 205.1a, reason: "“It's a Food artifact” sets the copy's artifact types, so it is no longer a Vehicle."}
